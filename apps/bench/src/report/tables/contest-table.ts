import { alignColumns, clip, oneLine, paint, sentence, WIDTH } from "@aoc-workbench/terminal";
import { type Contest, isDisputed, type MeasuredRow } from "../../rows.ts";
import { ranked, TRUSTED_SAMPLES, winners } from "../../statistics/ranking.ts";
import { contestTitle, excuse, FIGURE_NAMES, figureCells, times, verdict } from "../wording.ts";

const LONGEST_NAME = 18;
const EIGHTHS = " ▏▎▍▌▋▊▉";

export function contestTable(contest: Contest): string[] {
  const title = paint("bold", clip(contestTitle(contest), WIDTH));
  if (contest.rows.length === 0) return [title, paint("dim", "  not solved yet")];
  const nameWidth = Math.min(
    LONGEST_NAME,
    Math.max("strategy".length, ...contest.rows.map((row) => row.strategy.length)),
  );
  const name = (text: string): string => `  ${clip(text, nameWidth).padEnd(nameWidth)}  `;
  const rest = (text: string): string => clip(text, WIDTH - nameWidth - 4);

  const order = ranked(contest.rows);
  const unranked = contest.rows.filter(({ status }) => status !== "measured");
  const tooFew = order.some(({ samples }) => samples < TRUSTED_SAMPLES);
  return [
    title,
    ...(order.length > 0 ? ranking(order, name) : []),
    ...unranked.map((row) => name(row.strategy) + rest(excuse(row))),
    ...(tooFew ? [paint("dim", "  * too few samples to trust a small difference")] : []),
    ...order.flatMap(profileLines),
    ...sentence(verdict(contest)).map((line) => paint(isDisputed(contest) ? "red" : "green", line)),
  ];
}

function ranking(order: readonly MeasuredRow[], name: (text: string) => string): string[] {
  const best = winners(order);
  const cells = order.map((row) => [
    ...figureCells(row),
    best.length > 1 && best.includes(row) ? "tie" : times(row.medianMs / order[0]!.medianMs || 1),
  ]);
  const header = [...FIGURE_NAMES, "ratio"];
  const [head = "", ...body] = alignColumns([header, ...cells], () => true).map((row) => row.join("  "));
  const room = WIDTH - name("").length - head.length - 2;
  return [
    paint("dim", name("strategy") + head),
    ...order.map((row, index) => {
      const length = (room * row.medianMs) / order.at(-1)!.medianMs || 0;
      return `${name(row.strategy)}${body[index]}  ${paint(best.includes(row) ? "green" : "cyan", bar(length))}`;
    }),
  ];
}

function bar(length: number): string {
  const eighths = Math.max(1, Math.round(8 * length));
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths & 7]).trimEnd();
}

function profileLines({ strategy, profile }: MeasuredRow): string[] {
  if (profile === undefined) return [];
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const functions = profile.functions.map(({ share, name, place }) => [
    percent(share),
    clip(name, 24),
    oneLine(place),
  ]);
  const rows = [...functions, [percent(profile.garbageShare), "collecting garbage", ""]];
  return [
    `  ${oneLine(strategy)}  ${paint("dim", oneLine(profile.file))}`,
    ...alignColumns(rows, (column) => column === 0).map((row) => `    ${row.join("  ")}`.trimEnd()),
  ];
}
