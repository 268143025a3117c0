import { basename } from "node:path";
import { alignColumns, oneLine, paint, truncateLine } from "@aoc-workbench/terminal";
import type { MeasuredRow } from "../../rows.ts";
import { formatPercent } from "../wording.ts";

export function renderProfile({ strategy, profile }: MeasuredRow): string[] {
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
  return [`  ${oneLine(strategy)}  ${paint("dim", oneLine(profile.file))}`, ...shownRows];
}
