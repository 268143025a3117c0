/** What is printed as soon as a suite ends. Its ladder comes later, in the summary. */

import { formatDuration, paint, puzzleHeading, WIDTH, wrapIndented } from "@aoc-workbench/terminal";
import { mainRace, type RankedRace, type Suite, slowestFirst } from "../../results.ts";
import { detailFootnotes, detailTable } from "../details.ts";
import { ladderOf, type Rung } from "../ladder.ts";
import { explainTooShortCalls, hasTooShortCalls } from "../verdict.ts";
import { describeRaceMeasure } from "../wording.ts";
import {
  alignRight,
  dim,
  NAME_PADDING,
  nameCell,
  nameWidthOf,
  titleLines,
  unrankedLines,
} from "./cells.ts";
import { renderProfile } from "./profile-table.ts";
import { renderSweepTable } from "./sweep-table.ts";

const NO_BREAK_SPACE = "\u00a0";

/** Returns a sweep's table, or else a first part in brief and the last part's details. */
export function renderSuite(suite: Suite): string[] {
  const { sizeParam, races } = suite;
  const heading = ["", puzzleHeading(suite)];
  if (sizeParam !== undefined) return [...heading, "", ...renderSweepTable(races, sizeParam)];

  const lines: string[] = [];
  for (const race of races) {
    const rows = slowestFirst(race.rows);
    if (race !== mainRace(suite)) lines.push(...renderBriefly(race));
    else if (rows.length > 0) lines.push(...renderDetails(race));
    for (const row of rows) {
      if (row.profile) lines.push(...renderProfile(row, row.profile));
    }
  }
  // Each race opens with a blank line, which the first doesn't need.
  return [...heading, ...lines.slice(1)];
}

/** Gives the times in one sentence, as in `warm calls: map 50.0 ms > array 10.1 ms`. */
function renderBriefly(race: RankedRace): string[] {
  const lines = titleLines(race);
  if (race.rows.length === 0) return [...lines, paint("dim", "  not solved yet")];

  const phrases = ladderOf(race).map((rung) => {
    const prefix = rung.isSlowest ? `${describeRaceMeasure(race)}:` : markOf(rung);
    return `${prefix} ${rung.row.strategy} ${formatDuration(rung.row.rankedMs)}`;
  });
  lines.push(...wrapBetween(phrases));
  if (hasTooShortCalls(race)) lines.push(...dim(wrapIndented(explainTooShortCalls(race))));
  return [...lines, ...unrankedLines(race)];
}

function markOf({ beatsAbove }: Rung): string {
  return beatsAbove ? ">" : "~";
}

/** Breaks lines only between the phrases, so that a name stays beside its time. */
function wrapBetween(phrases: readonly string[]): string[] {
  const text = phrases.map((phrase) => phrase.replaceAll(" ", NO_BREAK_SPACE)).join(" ");
  return wrapIndented(text).map((line) => line.replaceAll(NO_BREAK_SPACE, " "));
}

function renderDetails(race: RankedRace): string[] {
  const rows = slowestFirst(race.rows);
  const { headings, body } = detailTable(rows);
  const [headingLine = "", ...figureLines] = alignRight([headings, ...body]);
  const nameWidth = Math.min(nameWidthOf(rows), WIDTH - NAME_PADDING - headingLine.length);

  const lines = [
    "",
    paint("bold", `Part ${race.part} in detail`),
    paint("dim", nameCell("", nameWidth) + headingLine),
  ];
  for (const [index, { strategy, description = "" }] of rows.entries()) {
    lines.push(nameCell(strategy, nameWidth) + figureLines[index]);
    for (const line of wrapIndented(description, WIDTH - 2)) lines.push(paint("dim", `  ${line}`));
  }
  for (const footnote of detailFootnotes(race)) lines.push(...dim(wrapIndented(footnote)));
  return lines;
}
