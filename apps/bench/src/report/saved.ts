/** The file of `--save` and `--compare`. `docs/bench.md` gives its format. */

import { AocError, displayPath } from "@aoc-workbench/core/host";
import { PART, readDocument } from "@aoc-workbench/store";
import * as v from "valibot";
import type { Machine } from "../measure/machine.ts";
import type { Row } from "../rows.ts";

export interface Saved {
  readonly machine: Machine;
  readonly results: readonly Row[];
}

const AMOUNT = v.pipe(v.number(), v.minValue(0));
const POSITIVE = v.pipe(v.number(), v.gtValue(0));
const MEASURED = v.object({
  puzzle: v.string(),
  part: PART,
  strategy: v.string(),
  inputHash: v.string(),
  params: v.record(v.string(), v.union([v.number(), v.string()])),
  status: v.literal("measured"),
  answer: v.nullable(v.string()),
  medianMs: AMOUNT,
  spreadMs: AMOUNT,
  peakRssBytes: AMOUNT,
  rounds: v.nullish(v.array(v.object({ ms: POSITIVE, referenceMs: POSITIVE }))),
});
const ROW = v.variant("status", [MEASURED, v.object({ status: v.pipe(v.string(), v.notValue("measured")) })]);
/** Only what a comparison relies on is checked. */
const FILE = v.object({ machine: v.object({ cpu: v.string() }), results: v.array(ROW) });

export function readSaved(path: string): Saved {
  const advice = "Make one with aoc bench --save FILE.";
  const saved = readDocument(path, FILE, advice);
  if (saved) return saved as unknown as Saved;
  throw new AocError("BAD_FILE", `${displayPath(path)} doesn't exist.`, { advice });
}
