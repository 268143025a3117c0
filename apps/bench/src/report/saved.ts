/** The file of `--save` and `--compare`. `docs/bench.md` gives its format. */

import { AocError, displayPath } from "@aoc-workbench/core/host";
import { type CheckField, readDocument, STRING } from "@aoc-workbench/store";
import type { Machine } from "../measure/machine.ts";
import type { Row } from "../rows.ts";

export interface Saved {
  readonly version: number;
  readonly machine: Machine;
  readonly results: readonly Row[];
}

export function readSaved(path: string): Saved {
  const advice = "Make one with aoc bench --save FILE.";
  const saved = readDocument(path, validate, advice);
  if (saved) return saved;
  throw new AocError("BAD_FILE", `${displayPath(path)} doesn't exist.`, { advice });
}

function validate({ machine, results }: Saved, checkField: CheckField): void {
  checkField("machine.cpu", machine?.cpu, STRING);
  checkField("results", results, ["a benchmark's rows", (rows) => Array.isArray(rows) && rows.every(isRow)]);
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
