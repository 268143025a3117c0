import { basename } from "node:path";
import { alignColumns, oneLine, paint, pluralize, truncateLine } from "@aoc-workbench/terminal";
import type { MeasuredRow } from "../../rows.ts";
import { formatPercent } from "../wording.ts";

/** With fewer samples, the shares are mostly chance. */
const MIN_SAMPLES = 50;

export function renderProfile({ strategy, profile, rankedBy, isScript }: MeasuredRow): string[] {
  if (profile === undefined) return [];
  const functions = profile.functions.map(({ share, name, place }) => [
    formatPercent(share),
    truncateLine(name, 24),
    oneLine(place),
  ]);
  const lines = profile.lines.map(({ share, file, line, text }) => [
    formatPercent(share),
    truncateLine(`${basename(file)}:${line}`, 24),
    truncateLine(text, 42),
  ]);
  const rows = alignColumns(
    [...functions, [formatPercent(profile.garbageShare), "collecting garbage", ""], ...lines],
    (column) => column === 0,
  );
  const shownRows = rows.map((row) => `    ${row.join("  ")}`.trimEnd());
  if (lines.length > 0) shownRows.splice(-lines.length, 0, paint("dim", "    by line"));
  if (profile.samples < MIN_SAMPLES && rankedBy !== "warm" && !isScript)
    shownRows.push(
      paint(
        "dim",
        `    One call gave only ${pluralize(profile.samples, "sample")}. --warm profiles many calls.`,
      ),
    );
  return [`  ${oneLine(strategy)}  ${paint("dim", oneLine(profile.file))}`, ...shownRows];
}
