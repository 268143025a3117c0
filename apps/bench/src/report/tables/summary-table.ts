import { formatDuration, paint, WIDTH } from "@aoc-workbench/terminal";
import type { Contest } from "../../rows.ts";
import { ladderOf } from "../ladder.ts";
import { verdict } from "../verdict.ts";
import { describeMeasure, gainCells, gainHeadings } from "../wording.ts";
import { alignRight, dim, nameColumn, titleLines, unrankedLines, verdictLines } from "./cells.ts";

const EIGHTHS = " ▏▎▍▌▋▊▉";

/** Returns the lines of a contest's ladder and its verdict. */
export function renderSummary(contest: Contest, day?: string): string[] {
  const ladder = ladderOf(contest);
  const name = nameColumn(contest.rows);
  const times = alignRight(ladder.map(({ row }) => [formatDuration(row.rankedMs)]));
  const [gainHead = "", ...gains] = alignRight([gainHeadings(ladder), ...ladder.map(gainCells)]);
  const gainsAt = WIDTH - gainHead.length;
  const lines = ladder.map(({ row, overall }, index) => {
    const start = `${name(row)}${times[index]}  `;
    const bar = drawBar(1 / overall, gainsAt - start.length - 2);
    return paint(
      row.rank === 1 ? "green" : [],
      ((start + bar).padEnd(gainsAt) + gains[index]).trimEnd(),
    );
  });
  const head = ((name() + describeMeasure(contest)).padEnd(gainsAt) + gainHead).trimEnd();
  return [
    ...titleLines(contest, day),
    ...dim(head ? [head] : []),
    ...lines,
    ...unrankedLines(contest),
    ...verdictLines(verdict(contest), [contest]),
  ];
}

/** Draws a bar in eighths of a column. Even the shortest time gets one eighth. */
function drawBar(share: number, width: number): string {
  const eighths = Math.max(1, Math.round(8 * share * width));
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}
