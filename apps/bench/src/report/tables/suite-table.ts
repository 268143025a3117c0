import { formatDuration, paint, puzzleHeading, WIDTH, wrapIndented } from "@aoc-workbench/terminal";
import { type Contest, mainContest, rankedRows, type Suite } from "../../rows.ts";
import { ladderOf } from "../ladder.ts";
import { explainShortCalls } from "../verdict.ts";
import { describeMeasure, detailCells, footnotes } from "../wording.ts";
import { alignRight, dim, nameColumn, titleLines, unrankedLines } from "./cells.ts";
import { renderProfile } from "./profile-table.ts";
import { renderSweepTable } from "./sweep-table.ts";

/** Returns what the summary leaves out: a first part in brief, and the last part's other figures. */
export function renderSuite(suite: Suite): string[] {
  const { size, contests } = suite;
  const heading = ["", puzzleHeading(suite)];
  if (size !== undefined) return [...heading, "", ...renderSweepTable(contests, size)];
  const sections = contests.flatMap((contest) => [
    ...(contest === mainContest(suite) ? renderDetails(contest) : renderBriefly(contest)),
    ...rankedRows(contest.rows).reverse().flatMap(renderProfile),
  ]);
  // Each section opens with a blank line, which the first doesn't need.
  return [...heading, ...sections.slice(1)];
}

/** Gives the times in one sentence, slowest first. */
function renderBriefly(contest: Contest): string[] {
  if (contest.rows.length === 0) return [...titleLines(contest), ...dim(["  not solved yet"])];
  const ladder = ladderOf(contest);
  // The no-break spaces keep a name on one line with its time.
  const times = ladder.map(({ row, isClear }, index) => {
    const step = index === 0 ? `${describeMeasure(contest)}: ` : isClear ? "> " : "~ ";
    return `${step}${row.strategy} ${formatDuration(row.rankedMs)}`.replaceAll(" ", "\u00a0");
  });
  return [
    ...titleLines(contest),
    ...wrapIndented(times.join(" ")).map((line) => line.replaceAll("\u00a0", " ")),
    ...dim(wrapIndented(explainShortCalls(contest))),
    ...unrankedLines(contest),
  ];
}

function renderDetails(contest: Contest): string[] {
  const rows = rankedRows(contest.rows).reverse();
  if (rows.length === 0) return [];
  const [head = "", ...figures] = alignRight(detailCells(rows));
  const name = nameColumn(rows, WIDTH - 4 - head.length);
  return [
    "",
    paint("bold", `Part ${contest.part} in detail`),
    ...dim([name() + head]),
    ...rows.flatMap((row, index) => [
      name(row) + figures[index],
      ...dim(wrapIndented(row.description ?? "", WIDTH - 2).map((line) => `  ${line}`)),
    ]),
    ...dim(footnotes(contest).flatMap((footnote) => wrapIndented(footnote))),
  ];
}
