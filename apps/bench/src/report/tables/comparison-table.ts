import { alignColumns, paint, truncateLine, WIDTH } from "@aoc-workbench/terminal";
import type { Change } from "../../statistics/compare.ts";
import { changeCells, changeHeading, changesFootnote } from "../changes.ts";
import { dim } from "./cells.ts";

export function renderComparisonTable(changes: readonly Change[], title: string): string[] {
  const cells = changes.map((change) => [
    truncateLine(change.strategy, 16),
    ...changeCells(change),
  ]);
  const rows = alignColumns(cells, (column) => column === 1 || column === 2);
  return [
    "",
    paint("bold", truncateLine(title, WIDTH)),
    ...rows.flatMap((row, index) => [
      ...dim(changeHeading(changes, index).map((heading) => truncateLine(`  ${heading}`, WIDTH))),
      `    ${row.join("  ")}`.trimEnd(),
    ]),
    ...dim(changesFootnote(changes).map((footnote) => `  ${footnote}`)),
  ];
}
