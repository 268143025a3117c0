import { alignColumns, formatDuration, paint, truncateLine, WIDTH } from "@aoc-workbench/terminal";
import type { Change } from "../../statistics/compare.ts";
import { describeParams, formatBytes, formatRatio } from "../wording.ts";

export function renderComparisonTable(changes: readonly Change[], file: string): string[] {
  const rows = alignColumns(changes.map(formatChange), (column) => column === 1 || column === 2);
  const lines = [paint("bold", truncateLine(`Changes since ${file}`, WIDTH))];
  let heading = "";
  for (const [index, { puzzle, part, params }] of changes.entries()) {
    const question = [`${puzzle} part ${part}`, describeParams(params)].filter(Boolean).join(", ");
    if (question !== heading) lines.push(paint("dim", truncateLine(`  ${question}`, WIDTH)));
    heading = question;
    lines.push(`    ${rows[index]!.join("  ")}`.trimEnd());
  }
  if (changes.some(({ ratio, withinNoise }) => ratio !== null && !withinNoise))
    lines.push(paint("dim", "  The ratios allow for changes in the machine's speed. The times don't."));
  return lines;
}

function formatChange({ strategy, medianMs, peakRssBytes, before, ratio, withinNoise }: Change): string[] {
  const name = truncateLine(strategy, 16);
  if (before === null || ratio === null)
    return [name, formatDuration(medianMs), formatBytes(peakRssBytes), "not in the file"];
  const change = ratio < 1 ? `${formatRatio(1 / ratio)} faster` : `${formatRatio(ratio)} slower`;
  return [
    name,
    `${formatDuration(before.medianMs)} → ${formatDuration(medianMs)}`,
    `${formatBytes(before.peakRssBytes)} → ${formatBytes(peakRssBytes)}`,
    withinNoise ? "within the noise" : change,
  ];
}
