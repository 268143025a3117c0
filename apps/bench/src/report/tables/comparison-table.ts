import { alignColumns, paint, truncateLine, WIDTH } from "@aoc-workbench/terminal";
import {
  changeCells,
  groupByRace,
  RATIO_FOOTNOTE,
  showsRatio,
  type TitledChanges,
} from "../changes.ts";

const MAX_NAME_WIDTH = 16;
const TIME_COLUMN = 1;
const MEMORY_COLUMN = 2;

export function renderComparisonTable({ title, changes }: TitledChanges): string[] {
  // The columns line up across all races.
  const rows = alignColumns(
    changes.map((change) => [
      truncateLine(change.strategy, MAX_NAME_WIDTH),
      ...changeCells(change),
    ]),
    (column) => column === TIME_COLUMN || column === MEMORY_COLUMN,
  );
  const lines = ["", paint("bold", truncateLine(title, WIDTH))];
  for (const group of groupByRace(changes)) {
    lines.push(paint("dim", truncateLine(`  ${group.heading}`, WIDTH)));
    for (const change of group.changes) {
      const cells = rows[changes.indexOf(change)]!;
      lines.push(`    ${cells.join("  ")}`.trimEnd());
    }
  }
  if (showsRatio(changes)) lines.push(paint("dim", `  ${RATIO_FOOTNOTE}`));
  return lines;
}
