import { basename } from "node:path";
import { alignColumns, clip, oneLine, paint, sentence, WIDTH } from "@aoc-workbench/terminal";
import { type Contest, isDisputed, type MeasuredRow, ranked } from "../../rows.ts";
import {
  contestTitle,
  excuse,
  FIGURE_NAMES,
  figureCells,
  KEEPS_STATE,
  markedName,
  parsing,
  percent,
  verdict,
} from "../wording.ts";

const LONGEST_NAME = 18;

export function contestTable(contest: Contest): string[] {
  const title = paint("bold", clip(contestTitle(contest), WIDTH));
  if (contest.rows.length === 0) return [title, paint("dim", "  not solved yet")];
  const order = ranked(contest.rows);
  const [head = "", ...body] = alignColumns([FIGURE_NAMES, ...order.map(figureCells)], () => true).map(
    (row) => row.join("  "),
  );
  const longest = Math.max("strategy".length, ...contest.rows.map((row) => markedName(row).length));
  const nameWidth = Math.min(LONGEST_NAME, WIDTH - 4 - head.length, longest);
  // Files in a race often differ only at the end of their paths.
  const fitted = (text: string): string =>
    text.length > nameWidth && text.includes("/") ? `…${text.slice(1 - nameWidth)}` : text;
  const name = (text: string): string => `  ${clip(fitted(text), nameWidth).padEnd(nameWidth)}  `;
  const beside = (text: string): string => clip(text, WIDTH - nameWidth - 4);
  const remarks = (text: string): string[] => sentence(text).map((line) => paint("dim", line));

  return [
    title,
    ...(order.length > 0 ? [paint("dim", name("strategy") + head)] : []),
    ...order.flatMap((row, index) => [
      (row.rank === 1 ? paint("green", name(markedName(row))) : name(markedName(row))) + body[index],
      ...(row.description ? [paint("dim", `    ${clip(row.description, WIDTH - 4)}`)] : []),
    ]),
    ...contest.rows
      .filter(({ status }) => status !== "measured")
      .map((row) => name(row.strategy) + beside(excuse(row))),
    ...(order.some(({ keepsState }) => keepsState) ? remarks(KEEPS_STATE) : []),
    ...(order.length > 0 ? remarks(parsing(order)) : []),
    ...order.flatMap(profileLines),
    ...sentence(verdict(contest)).map((line) => paint(isDisputed(contest) ? "red" : "green", line)),
  ];
}

function profileLines({ strategy, profile }: MeasuredRow): string[] {
  if (profile === undefined) return [];
  const functions = profile.functions.map(({ share, name, place }) => [
    percent(share),
    clip(name, 24),
    oneLine(place),
  ]);
  const lines = profile.lines.map(({ share, file, line, text }) => [
    percent(share),
    clip(`${basename(file)}:${line}`, 24),
    clip(text, 42),
  ]);
  const rows = alignColumns(
    [...functions, [percent(profile.garbageShare), "collecting garbage", ""], ...lines],
    (column) => column === 0,
  );
  const shownRows = rows.map((row) => `    ${row.join("  ")}`.trimEnd());
  if (lines.length > 0) shownRows.splice(-lines.length, 0, paint("dim", "    by line"));
  return [`  ${oneLine(strategy)}  ${paint("dim", oneLine(profile.file))}`, ...shownRows];
}
