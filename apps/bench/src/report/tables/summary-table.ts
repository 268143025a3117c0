import { formatDuration, paint, WIDTH } from "@aoc-workbench/terminal";
import type { RankedRace } from "../../results.ts";
import { gainCells, gainHeadings, ladderOf } from "../ladder.ts";
import { verdict } from "../verdict.ts";
import { describeRaceMeasure } from "../wording.ts";
import {
  alignRight,
  nameCell,
  nameWidthOf,
  titleLines,
  unrankedLines,
  verdictLines,
} from "./cells.ts";

/** The block at each index fills that many eighths of a column. */
const PARTIAL_BLOCKS = " ▏▎▍▌▋▊▉";
const GAP = "  ";

/** Returns the lines of a race's ladder and its verdict. */
export function renderSummary(race: RankedRace, day?: string): string[] {
  return [
    ...titleLines(race, day),
    ...renderLadder(race),
    ...unrankedLines(race),
    ...verdictLines(verdict(race), [race]),
  ];
}

/** A rung has its name and time on the left, its gains on the right, and a bar in between. */
function renderLadder(race: RankedRace): string[] {
  const ladder = ladderOf(race);
  const nameWidth = nameWidthOf(race.rows);
  const times = alignRight(ladder.map(({ row }) => [formatDuration(row.rankedMs)]));
  const gainTable = [gainHeadings(ladder), ...ladder.map(gainCells)];
  const [gainHeading = "", ...gains] = alignRight(gainTable);
  const leftWidth = WIDTH - gainHeading.length;
  const joinSides = (left: string, right: string): string =>
    (left.padEnd(leftWidth) + right).trimEnd();

  const lines: string[] = [];
  if (ladder.length > 0) {
    const measure = nameCell("", nameWidth) + describeRaceMeasure(race);
    lines.push(paint("dim", joinSides(measure, gainHeading)));
  }
  for (const [index, { row, gainOverSlowest }] of ladder.entries()) {
    const nameAndTime = nameCell(row.strategy, nameWidth) + times[index] + GAP;
    const bar = drawBar(1 / gainOverSlowest, leftWidth - nameAndTime.length - GAP.length);
    const line = joinSides(nameAndTime + bar, gains[index]!);
    lines.push(row.rank === 1 ? paint("green", line) : line);
  }
  return lines;
}

/** Draws a bar in eighths of a column. Even the shortest time gets one eighth. */
function drawBar(share: number, width: number): string {
  const eighths = Math.max(1, Math.round(8 * share * width));
  return "█".repeat(Math.floor(eighths / 8)) + PARTIAL_BLOCKS[eighths % 8];
}
