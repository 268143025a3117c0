import { basename } from "node:path";
import { formatDuration } from "@aoc-workbench/terminal";
import { describeMachine, type Machine } from "../../measure/machine.ts";
import {
  type Contest,
  isRankedCold,
  type MeasuredRow,
  type Row,
  rankedRows,
  type SuiteResult,
  sizeOf,
  strategyNames,
} from "../../rows.ts";
import { type LadderEntry, ladderOf } from "../ladder.ts";
import {
  contestTitle,
  detailCells,
  explainUnranked,
  footnotes,
  formatNumber,
  formatPercent,
  gainCells,
  gainHeadings,
  markedName,
  sweepVerdict,
  timeHeading,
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
  suites: readonly SuiteResult[],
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
${suites.map((suite) => renderSuite(suite, charts))}
</html>
`.source;
}

function renderSuite({ name, title, size, contests }: SuiteResult, charts: Charts): Markup {
  const strategies = strategyNames(contests);
  const sweep = size === undefined ? [] : renderSweep(contests, size, charts, strategies);
  const own = contests.filter(({ isOwnSize }) => isOwnSize);
  const detailed = own.length > 0 ? own : contests.slice(-1);
  return html`<h2>${name} ${title}</h2>${sweep}${detailed.map((contest) => renderContest(contest, charts, strategies))}`;
}

function renderSweep(
  contests: readonly Contest[],
  size: string,
  charts: Charts,
  strategies: readonly string[],
): Markup {
  const rows = contests.flatMap((contest) => rankedRows(contest.rows));
  const curves = (rows.length > 0 ? [timePerStep(size), MEMORY] : []).map((quantity) =>
    renderFigure(`${quantity.label}, on log axes`, charts.curves(rows, size, quantity, strategies)),
  );
  const stops = strategies.flatMap((name) => {
    const row = contests
      .flatMap(({ rows }) => rows)
      .find(({ strategy, medianMs }) => strategy === name && medianMs === null);
    return row
      ? html`<p class="method">× ${name} stops at ${size}=${formatNumber(sizeOf(row, size))}: ${explainUnranked(row)}</p>`
      : [];
  });
  const coldSizes = contests.filter(isRankedCold).map((contest) => formatNumber(sizeOf(contest, size)));
  const cold =
    coldSizes.length > 0
      ? html`<p class="method">Times are of first calls at ${size}=${coldSizes.join(" and ")}.</p>`
      : "";
  return html`<h3>By size</h3><p class="verdict">${sweepVerdict(contests, size)}</p><div class="charts">${curves}</div>${stops}${cold}`;
}

function renderContest(contest: Contest, charts: Charts, strategies: readonly string[]): Markup {
  const heading = html`<h3>${contestTitle(contest)}</h3>`;
  if (contest.rows.length === 0) return html`${heading}<p>Not solved yet.</p>`;
  const ladder = ladderOf(contest);
  const rows = ladder.map(({ row }) => row);
  const unranked = contest.rows.filter(({ status }) => status !== "measured");
  return html`
${heading}
<table class="ladder">
${ladder.length > 0 ? html`<tr>${["", timeHeading(contest), "", ...gainHeadings(ladder)].map((name) => html`<th>${name}</th>`)}</tr>` : ""}
${ladder.map(renderLadderEntry)}
${unranked.map((row) => html`<tr><td>${markedName(row)}</td><td colspan="4">${explainUnranked(row)}</td></tr>${renderDescription(row)}`)}
</table>
<p class="verdict">${verdict(contest)}</p>
${rows.length > 0 ? html`<div class="charts">${renderDetails(rows)}${renderFigure(MEMORY.label, charts.memoryBars(rows, strategies))}</div>` : ""}
${footnotes(rows).map((footnote) => html`<p class="method">${footnote}</p>`)}
${rows.map(renderHotLines)}`;
}

function renderLadderEntry(entry: LadderEntry, index: number): Markup {
  const { row, ms, overall } = entry;
  const bar = html`<td class="bar"><div class="${row.rank === 1 ? "best" : ""}" style="width: ${formatPercent(1 / overall)}"></div></td>`;
  const gains = gainCells(entry, index).map((text) => html`<td>${text}</td>`);
  return html`<tr><td>${markedName(row)}</td><td>${formatDuration(ms)}</td>${bar}${gains}</tr>${renderDescription(row)}`;
}

function renderDescription({ description }: Row): Markup | [] {
  return description ? html`<tr><td colspan="5"><small>${description}</small></td></tr>` : [];
}

function renderDetails(rows: readonly MeasuredRow[]): Markup {
  const [head = [], ...body] = detailCells(rows);
  return html`<div class="scroll"><table>
<tr>${["", ...head].map((name) => html`<th>${name}</th>`)}</tr>
${body.map((cells, index) => html`<tr>${[markedName(rows[index]!), ...cells].map((text) => html`<td>${text}</td>`)}</tr>`)}
</table></div>`;
}

function renderHotLines({ strategy, profile }: MeasuredRow): Markup | [] {
  if (!profile?.lines.length) return [];
  const lines = profile.lines.map(
    ({ share, file, line, text }) =>
      `${formatPercent(share).padStart(6)}  ${basename(file)}:${line}  ${text}\n`,
  );
  return html`<figure class="scroll"><figcaption>The hottest lines of ${strategy}</figcaption><pre>${lines}</pre></figure>`;
}

function renderFigure(caption: string, chart: Markup): Markup {
  return html`<figure><figcaption>${caption}</figcaption>${chart}</figure>`;
}
