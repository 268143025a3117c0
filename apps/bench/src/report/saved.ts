/** The file of `--save` and `--compare`. `docs/bench.md` gives its format. */

import { AocError, displayPath } from "@aoc-workbench/core/host";
import { readDocument, STRING } from "@aoc-workbench/store";
import type { Machine } from "../measure/machine.ts";
import type { Row } from "../rows.ts";

export const SAVED_VERSION = 1;

export interface Saved {
  readonly version: number;
  readonly machine: Machine;
  readonly results: readonly Row[];
}

export function readSaved(path: string): Saved {
  const saved = readDocument<Saved>(path, ({ machine, results }, checkField) => {
    checkField("machine.cpu", machine?.cpu, STRING);
    checkField("results", results, [
      "a benchmark's rows",
      (rows) => Array.isArray(rows) && rows.every(isRow),
    ]);
  });
  if (saved) return saved;
  throw new AocError("BAD_FILE", `${displayPath(path)} doesn't exist. Make one with aoc bench --save FILE.`);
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
