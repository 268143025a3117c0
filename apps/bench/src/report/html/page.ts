import { basename } from "node:path";
import { formatDuration } from "@aoc-workbench/terminal";
import { describeMachine, type Machine } from "../../measure/machine.ts";
import {
  type Contest,
  type DayResult,
  isRankedCold,
  type MeasuredRow,
  type Row,
  ranked,
  sizeOf,
  strategyNames,
} from "../../rows.ts";
import { ladderOf, type Rung } from "../ladder.ts";
import {
  contestTitle,
  detailCells,
  excuse,
  gainCells,
  gainNames,
  grouped,
  markedName,
  percent,
  remarks,
  sweepVerdict,
  timeName,
  verdict,
} from "../wording.ts";
import { Charts, MEMORY, timePerStep } from "./charts.ts";
import { html, Markup } from "./markup.ts";

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
  body { max-width: 60rem; margin: 0 auto; padding: 1rem }
  h2 { margin-top: 2.5rem; border-bottom: 1px solid #8886 }
  h3 { margin-bottom: 0 }
  figure { margin: 0 }
  figcaption, th, .method { color: GrayText; font-size: 0.875rem; font-weight: normal }
  svg { width: 100%; font-size: 12px }
  table { border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; white-space: nowrap }
  th, td { padding: 0.15rem 0 0.15rem 1rem; text-align: right }
  th:first-child, td:first-child, td[colspan] { text-align: left }
  th:first-child, td:first-child { padding-left: 0 }
  small { display: block; margin: -0.3rem 0 0.3rem; color: GrayText; font-size: 0.875rem }
  td[colspan] { white-space: normal }
  .ladder { width: 100%; font-size: 1rem }
  .ladder td:first-child { max-width: 35vw; overflow: hidden; text-overflow: ellipsis }
  .ladder td[colspan] { max-width: none }
  .bar { width: 100% }
  .bar div { height: 1rem; min-width: 1px; background: #4269d0 }
  .bar .best { background: #2a9d8f }
  .verdict { font-weight: bold }
  .warning { padding: 0.5rem 1rem; border-left: 4px solid #e08a00; background: #e08a0022; white-space: pre-wrap }
  p.method { margin: 0.25rem 0 }
  .charts { display: flex; flex-wrap: wrap; gap: 1rem 2rem }
  .charts figure { flex: 1 1 20rem; max-width: 32rem }
  .scroll { overflow-x: auto }
`;

export async function renderPage(
  machine: Machine,
  days: readonly DayResult[],
  warnings: readonly string[],
): Promise<string> {
  const charts = await Charts.load();
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Benchmarks</title>
<style>${new Markup(STYLE)}</style>
<h1>Benchmarks</h1>
<p class="method">${describeMachine(machine)}. The strategies took turns, in fresh processes. A cold call is the first in its process.
Times include allocation and leave out parsing. An interval is taken across the rounds.</p>
${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
${days.map((day) => daySection(day, charts))}
</html>
`.source;
}

function daySection({ puzzle, title, size, contests }: DayResult, charts: Charts): Markup {
  const strategies = strategyNames(contests);
  const sweep = size === undefined ? [] : sweepSection(contests, size, charts, strategies);
  const own = contests.filter(({ isOwnSize }) => isOwnSize);
  const inFull = own.length > 0 ? own : contests.slice(-1);
  return html`<h2>${puzzle} ${title}</h2>${sweep}${inFull.map((contest) => contestSection(contest, charts, strategies))}`;
}

function sweepSection(
  contests: readonly Contest[],
  size: string,
  charts: Charts,
  strategies: readonly string[],
): Markup {
  const rows = contests.flatMap((contest) => ranked(contest.rows));
  const curves = (rows.length > 0 ? [timePerStep(size), MEMORY] : []).map((quantity) =>
    figure(`${quantity.label}, on log axes`, charts.curves(rows, size, quantity, strategies)),
  );
  const stops = strategies.flatMap((name) => {
    const row = contests
      .flatMap(({ rows }) => rows)
      .find(({ strategy, medianMs }) => strategy === name && medianMs === null);
    return row
      ? html`<p class="method">× ${name} stops at ${size}=${grouped(sizeOf(row, size))}: ${excuse(row)}</p>`
      : [];
  });
  const coldSizes = contests.filter(isRankedCold).map((contest) => grouped(sizeOf(contest, size)));
  const cold =
    coldSizes.length > 0
      ? html`<p class="method">Times are of first calls at ${size}=${coldSizes.join(" and ")}.</p>`
      : "";
  return html`<h3>By size</h3><p class="verdict">${sweepVerdict(contests, size)}</p><div class="charts">${curves}</div>${stops}${cold}`;
}

function contestSection(contest: Contest, charts: Charts, strategies: readonly string[]): Markup {
  const heading = html`<h3>${contestTitle(contest)}</h3>`;
  if (contest.rows.length === 0) return html`${heading}<p>Not solved yet.</p>`;
  const rungs = ladderOf(contest);
  const rows = rungs.map(({ row }) => row);
  const unranked = contest.rows.filter(({ status }) => status !== "measured");
  return html`
${heading}
<table class="ladder">
${rungs.length > 0 ? html`<tr>${["", timeName(contest), "", ...gainNames(rungs)].map((name) => html`<th>${name}</th>`)}</tr>` : ""}
${rungs.map(rungRow)}
${unranked.map((row) => html`<tr><td>${markedName(row)}</td><td colspan="4">${excuse(row)}</td></tr>${descriptionRow(row)}`)}
</table>
<p class="verdict">${verdict(contest)}</p>
${rows.length > 0 ? html`<div class="charts">${detailTable(rows)}${figure(MEMORY.label, charts.bars(rows, MEMORY, strategies))}</div>` : ""}
${remarks(rows).map((remark) => html`<p class="method">${remark}</p>`)}
${rows.map(hotLines)}`;
}

function rungRow(rung: Rung, index: number): Markup {
  const { row, ms, overall } = rung;
  const bar = html`<td class="bar"><div class="${row.rank === 1 ? "best" : ""}" style="width: ${percent(1 / overall)}"></div></td>`;
  const gains = gainCells(rung, index).map((text) => html`<td>${text}</td>`);
  return html`<tr><td>${markedName(row)}</td><td>${formatDuration(ms)}</td>${bar}${gains}</tr>${descriptionRow(row)}`;
}

function descriptionRow({ description }: Row): Markup | [] {
  return description ? html`<tr><td colspan="5"><small>${description}</small></td></tr>` : [];
}

function detailTable(rows: readonly MeasuredRow[]): Markup {
  const [head = [], ...body] = detailCells(rows);
  return html`<div class="scroll"><table>
<tr>${["", ...head].map((name) => html`<th>${name}</th>`)}</tr>
${body.map((cells, index) => html`<tr>${[markedName(rows[index]!), ...cells].map((text) => html`<td>${text}</td>`)}</tr>`)}
</table></div>`;
}

function hotLines({ strategy, profile }: MeasuredRow): Markup | [] {
  if (!profile?.lines.length) return [];
  const lines = profile.lines.map(
    ({ share, file, line, text }) => `${percent(share).padStart(6)}  ${basename(file)}:${line}  ${text}\n`,
  );
  return html`<figure class="scroll"><figcaption>The hottest lines of ${strategy}</figcaption><pre>${lines}</pre></figure>`;
}

function figure(caption: string, chart: Markup): Markup {
  return html`<figure><figcaption>${caption}</figcaption>${chart}</figure>`;
}
