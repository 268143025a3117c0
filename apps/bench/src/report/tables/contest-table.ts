import { basename } from "node:path";
import {
  alignColumns,
  formatDuration,
  oneLine,
  paint,
  truncateLine,
  WIDTH,
  wrapIndented,
} from "@aoc-workbench/terminal";
import { type Contest, isDisputed, type MeasuredRow, type Row } from "../../rows.ts";
import { ladderOf } from "../ladder.ts";
import {
  contestTitle,
  detailCells,
  explainUnranked,
  footnotes,
  formatPercent,
  gainCells,
  gainHeadings,
  markedName,
  timeHeading,
  verdict,
} from "../wording.ts";

const MAX_NAME_WIDTH = 18;
const EIGHTHS = " ▏▎▍▌▋▊▉";

/** Returns the lines of the ladder, the verdict, the other figures and any profiles. */
export function renderContestTable(contest: Contest): string[] {
  const title = paint("bold", truncateLine(contestTitle(contest), WIDTH));
  if (contest.rows.length === 0) return [title, paint("dim", "  not solved yet")];
  const ladder = ladderOf(contest);
  const rows = ladder.map(({ row }) => row);
  const details = alignRight(detailCells(rows));
  const nameWidth = Math.min(
    MAX_NAME_WIDTH,
    WIDTH - 4 - details[0]!.length,
    Math.max(...contest.rows.map((row) => markedName(row).length)),
  );
  const name = (row?: Row): string => `  ${fitName(row ? markedName(row) : "", nameWidth)}  `;
  const dim = (lines: readonly string[]): string[] => lines.map((line) => paint("dim", line));

  const [timeHead, ...times] = alignRight([
    [timeHeading(contest)],
    ...ladder.map(({ ms }) => [formatDuration(ms)]),
  ]);
  const [gainHead = "", ...gains] = alignRight([gainHeadings(ladder), ...ladder.map(gainCells)]);
  const barWidth = WIDTH - `${name()}${timeHead}    ${gainHead}`.length;
  const ladderLines = ladder.flatMap(({ row, overall }, index) => {
    const start = `${name(row)}${times[index]}  ${drawBar(1 / overall, barWidth)}`;
    return [
      paint(row.rank === 1 ? "green" : [], `${start}  ${gains[index]}`.trimEnd()),
      ...dim(row.description ? wrapIndented(row.description, WIDTH - 2).map((line) => `  ${line}`) : []),
    ];
  });
  const footer = [
    ...details.map((line, index) => name(rows[index - 1]) + line),
    ...footnotes(rows).flatMap((footnote) => wrapIndented(footnote)),
  ];

  return [
    title,
    ...dim(ladder.length > 0 ? [`${name()}${timeHead}  ${" ".repeat(barWidth)}  ${gainHead}`.trimEnd()] : []),
    ...ladderLines,
    ...contest.rows
      .filter(({ status }) => status !== "measured")
      .map((row) => name(row) + truncateLine(explainUnranked(row), WIDTH - nameWidth - 4)),
    "",
    ...wrapIndented(verdict(contest)).map((line) =>
      paint(["bold", isDisputed(contest) ? "red" : "green"], line),
    ),
    ...(rows.length > 0 ? ["", ...dim(footer)] : []),
    ...rows.flatMap(profileLines),
  ];
}

function alignRight(rows: readonly (readonly string[])[]): string[] {
  return alignColumns(rows, () => true).map((cells) => cells.join("  "));
}

/** Pads or shortens a name. Its end is kept, since paths and versions often differ only there. */
function fitName(name: string, width: number): string {
  const line = oneLine(name);
  const start = line.includes("/") ? "" : line.slice(0, width / 2);
  return line.length > width ? `${start}…${line.slice(start.length + 1 - width)}` : line.padEnd(width);
}

/** Draws a bar in eighths of a column. Even the shortest time gets one eighth. */
function drawBar(share: number, width: number): string {
  const eighths = Math.max(1, Math.round(8 * share * width));
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths & 7]).trimEnd().padEnd(width);
}

function profileLines({ strategy, profile }: MeasuredRow): string[] {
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
