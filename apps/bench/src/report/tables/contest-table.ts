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
  excuse,
  gainCells,
  gainNames,
  markedName,
  percent,
  remarks,
  timeName,
  verdict,
} from "../wording.ts";

const LONGEST_NAME = 18;
const EIGHTHS = " ▏▎▍▌▋▊▉";

/** The ladder, what it comes to, and the other figures below. */
export function contestTable(contest: Contest): string[] {
  const title = paint("bold", truncateLine(contestTitle(contest), WIDTH));
  if (contest.rows.length === 0) return [title, paint("dim", "  not solved yet")];
  const rungs = ladderOf(contest);
  const rows = rungs.map(({ row }) => row);
  const details = columns(detailCells(rows));
  const nameWidth = Math.min(
    LONGEST_NAME,
    WIDTH - 4 - details[0]!.length,
    Math.max(...contest.rows.map((row) => markedName(row).length)),
  );
  const name = (row?: Row): string => `  ${fitted(row ? markedName(row) : "", nameWidth)}  `;
  const dim = (lines: readonly string[]): string[] => lines.map((line) => paint("dim", line));

  const [timeHead, ...times] = columns([[timeName(contest)], ...rungs.map(({ ms }) => [formatDuration(ms)])]);
  const [gainHead = "", ...gains] = columns([gainNames(rungs), ...rungs.map(gainCells)]);
  const barWidth = WIDTH - `${name()}${timeHead}    ${gainHead}`.length;
  const ladder = rungs.flatMap(({ row, overall }, index) => {
    const start = `${name(row)}${times[index]}  ${bar(1 / overall, barWidth)}`;
    return [
      paint(row.rank === 1 ? "green" : [], `${start}  ${gains[index]}`.trimEnd()),
      ...dim(row.description ? wrapIndented(row.description, WIDTH - 2).map((line) => `  ${line}`) : []),
    ];
  });
  const smallPrint = [
    ...details.map((line, index) => name(rows[index - 1]) + line),
    ...remarks(rows).flatMap((remark) => wrapIndented(remark)),
  ];

  return [
    title,
    ...dim(rungs.length > 0 ? [`${name()}${timeHead}  ${" ".repeat(barWidth)}  ${gainHead}`.trimEnd()] : []),
    ...ladder,
    ...contest.rows
      .filter(({ status }) => status !== "measured")
      .map((row) => name(row) + truncateLine(excuse(row), WIDTH - nameWidth - 4)),
    "",
    ...wrapIndented(verdict(contest)).map((line) =>
      paint(["bold", isDisputed(contest) ? "red" : "green"], line),
    ),
    ...(rows.length > 0 ? ["", ...dim(smallPrint)] : []),
    ...rows.flatMap(profileLines),
  ];
}

function columns(rows: readonly (readonly string[])[]): string[] {
  return alignColumns(rows, () => true).map((cells) => cells.join("  "));
}

/** Long names often differ only at the end, as paths and versions do. */
function fitted(name: string, width: number): string {
  const line = oneLine(name);
  const start = line.includes("/") ? "" : line.slice(0, width / 2);
  return line.length > width ? `${start}…${line.slice(start.length + 1 - width)}` : line.padEnd(width);
}

/** Even the shortest time leaves a sliver. */
function bar(share: number, width: number): string {
  const eighths = Math.max(1, Math.round(8 * share * width));
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths & 7]).trimEnd().padEnd(width);
}

function profileLines({ strategy, profile }: MeasuredRow): string[] {
  if (profile === undefined) return [];
  const functions = profile.functions.map(({ share, name, place }) => [
    percent(share),
    truncateLine(name, 24),
    oneLine(place),
  ]);
  const lines = profile.lines.map(({ share, file, line, text }) => [
    percent(share),
    truncateLine(`${basename(file)}:${line}`, 24),
    truncateLine(text, 42),
  ]);
  const rows = alignColumns(
    [...functions, [percent(profile.garbageShare), "collecting garbage", ""], ...lines],
    (column) => column === 0,
  );
  const shownRows = rows.map((row) => `    ${row.join("  ")}`.trimEnd());
  if (lines.length > 0) shownRows.splice(-lines.length, 0, paint("dim", "    by line"));
  return [`  ${oneLine(strategy)}  ${paint("dim", oneLine(profile.file))}`, ...shownRows];
}
