import { basename } from "node:path";
import { describeMachine, type Machine } from "../../measure/machine.ts";
import {
  type Contest,
  type DayResult,
  type MeasuredRow,
  type Row,
  ranked,
  sizeOf,
  strategyNames,
} from "../../rows.ts";
import {
  contestTitle,
  excuse,
  FIGURE_NAMES,
  figureCells,
  grouped,
  KEEPS_STATE,
  markedName,
  parsing,
  percent,
  sweepVerdict,
  verdict,
} from "../wording.ts";
import { Charts, MEMORY, TIME, timePerStep } from "./charts.ts";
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
  td { vertical-align: top }
  small { display: block; color: GrayText; white-space: normal; min-width: 14rem }
  .charts { display: grid; gap: 1rem 2rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)) }
  .scroll { overflow-x: auto }
`;

export async function renderPage(machine: Machine, days: readonly DayResult[]): Promise<string> {
  const charts = await Charts.load();
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Benchmarks</title>
<style>${new Markup(STYLE)}</style>
<h1>Benchmarks</h1>
<p class="method">${describeMachine(machine)}. Each strategy ran in several fresh processes, in alternating rounds.
Times include allocation and leave out parsing. A ratio is to the fastest, and its interval is taken across the rounds.</p>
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
  return html`<h3>By size</h3><p>${sweepVerdict(contests, size)}</p><div class="charts">${curves}</div>${stops}`;
}

function contestSection(contest: Contest, charts: Charts, strategies: readonly string[]): Markup {
  const order = ranked(contest.rows);
  const bars =
    order.length === 0
      ? []
      : [TIME, MEMORY].map((quantity) => figure(quantity.label, charts.bars(order, quantity, strategies)));
  const rows = [...order, ...contest.rows.filter(({ status }) => status !== "measured")];
  if (rows.length === 0) return html`<h3>${contestTitle(contest)}</h3><p>Not solved yet.</p>`;
  return html`
<h3>${contestTitle(contest)}</h3>
<p>${verdict(contest)}</p>
<div class="charts">${bars}</div>
<div class="scroll"><table>
<tr>${["strategy", ...FIGURE_NAMES].map((name) => html`<th>${name}</th>`)}</tr>
${rows.map((row) => html`<tr><td>${markedName(row)}${row.description ? html`<small>${row.description}</small>` : ""}</td>${cells(row)}</tr>`)}
</table></div>
<p class="method">${order.length > 0 ? parsing(order) : ""} ${order.some(({ keepsState }) => keepsState) ? KEEPS_STATE : ""}</p>
${order.map(hotLines)}`;
}

function cells(row: Row): Markup[] {
  if (row.status !== "measured") return [html`<td colspan="${FIGURE_NAMES.length}">${excuse(row)}</td>`];
  return figureCells(row).map((text) => html`<td>${text}</td>`);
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
