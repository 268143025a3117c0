/** The file of `--save` and `--compare`. `docs/bench.md` gives its format. */

import { AocError, displayPath, errorCode, readJson } from "@aoc-workbench/core/host";
import type { Machine } from "../measure/machine.ts";
import type { Row } from "../rows.ts";

export const SAVED_VERSION = 1;

export interface Saved {
  readonly version: number;
  readonly machine: Machine;
  readonly results: readonly Row[];
}

export function readSaved(path: string): Saved {
  const badFile = (problem: string, advice = "Make one with aoc bench --save FILE."): AocError =>
    new AocError("BAD_FILE", `${displayPath(path)} ${problem}. ${advice}`);
  let saved: Partial<Saved> | null;
  try {
    saved = readJson(path) as Partial<Saved> | null;
  } catch (error) {
    if (error instanceof SyntaxError) throw badFile("is damaged: it is not JSON");
    throw badFile(errorCode(error) === "ENOENT" ? "doesn't exist" : `can't be read (${errorCode(error)})`);
  }
  if (typeof saved?.version === "number" && saved.version > SAVED_VERSION) {
    throw badFile(
      `has version ${saved.version}, which is newer than this workbench`,
      "Upgrade aoc-workbench.",
    );
  }
  const { version, machine, results } = saved ?? {};
  if (
    version !== SAVED_VERSION ||
    typeof machine?.cpu !== "string" ||
    !Array.isArray(results) ||
    !results.every(isRow)
  ) {
    throw badFile("is damaged, or is no saved benchmark");
  }
  return { version, machine, results };
}

function isRow(row: Partial<Row> | null): boolean {
  const { puzzle, strategy, status, inputHash, part, params, medianMs, spreadMs, samples, peakRssBytes } =
    row ?? {};
  const isAmount = (value: unknown): boolean => typeof value === "number" && value >= 0;
  return (
    [puzzle, strategy, status, inputHash].every((value) => typeof value === "string") &&
    (part === 1 || part === 2) &&
    typeof params === "object" &&
    params !== null &&
    Object.values(params).every((value) => Number.isInteger(value) || typeof value === "string") &&
    (row?.rounds == null ||
      (Array.isArray(row.rounds) && row.rounds.every((round) => round?.ms > 0 && round.referenceMs > 0))) &&
    (status !== "measured" ||
      ([medianMs, spreadMs, samples, peakRssBytes].every(isAmount) &&
        (row?.answer === null || typeof row?.answer === "string")))
  );
}
