import { basename, join } from "node:path";
import { readText } from "@aoc-workbench/core/host";
import { printable } from "@aoc-workbench/terminal";
import { describeMachine, type Machine } from "../../measure/machine.ts";
import {
  type Contest,
  type MeasuredRow,
  mainContest,
  rankedRows,
  rowsLeftCold,
  type Suite,
  sizeOf,
  strategyNames,
  unrankedRows,
} from "../../rows.ts";
import type { Change } from "../../statistics/compare.ts";
import { changeCells, changeHeading, changesFootnote } from "../changes.ts";
import { sweepVerdict } from "../verdict.ts";
import {
  contestTitle,
  describeSweepMeasure,
  detailCells,
  footnotes,
  formatNumber,
  formatPercent,
} from "../wording.ts";
import { colourOf, curves, MEMORY, memoryBars, timePerStep } from "./charts.ts";
import { renderLadder } from "./ladder.ts";
import { html, Markup } from "./markup.ts";

/** Every release's pages begin so, which tells them from other files. */
export const PAGE_START = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Benchmarks</title>
<style>`;

interface Page {
  readonly machine: Machine;
  readonly suites: readonly Suite[];
  readonly warnings: readonly string[];
  readonly comparison: { readonly title: string; readonly changes: readonly Change[] } | undefined;
}

export async function renderPage({ machine, suites, warnings, comparison }: Page): Promise<string> {
  const style = readText(join(import.meta.dirname, "page.css"));
  const summaries = suites.flatMap((suite) => {
    const main = openingContest(suite);
    if (main === undefined) return [];
    return html`<h3>${contestTitle(main, suite.name)}</h3>${renderLadder(main, strategyNames(suite.contests))}`;
  });
  const page = html`${new Markup(PAGE_START + style)}</style>
<h1>Benchmarks</h1>
${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
${summaries}
${comparison ? html`<h2>${comparison.title}</h2>${renderChanges(comparison.changes)}` : ""}
${await Promise.all(suites.map(renderSuite))}
<h2>Method</h2>
<p class="method">${describeMachine(machine)}. The strategies took turns, in fresh processes. A cold call is the first in its process.
Times include allocation, and leave out parsing unless they say otherwise. A whole run has the top level, parsing and the solver.
An interval is taken across the rounds.</p>
</html>
`;
  // The charts have names in them too.
  return printable(page.source);
}

/** A sweep opens with the puzzle's own size, or with its largest if it ends before that. */
function openingContest(suite: Suite): Contest | undefined {
  const { size, ownSize, contests } = suite;
  if (size === undefined) return mainContest(suite);
  return contests.find((contest) => sizeOf(contest, size) === ownSize) ?? contests.at(-1);
}

function renderChanges(changes: readonly Change[]): Markup {
  const rows = changes.map((change, index) => [
    changeHeading(changes, index).map((heading) => html`<tr><th colspan="4">${heading}</th></tr>`),
    renderCells([change.strategy, ...changeCells(change)]),
  ]);
  return html`<div class="scroll"><table>${rows}</table></div>${changesFootnote(changes).map(renderFootnote)}`;
}

async function renderSuite(suite: Suite): Promise<Markup> {
  const { name, title, size, contests } = suite;
  const strategies = strategyNames(contests);
  const sweep = size === undefined ? [] : await renderSweep(contests, size);
  const main = openingContest(suite);
  const shown = contests.filter((contest) => size === undefined || contest === main);
  const sections = shown.map(async (contest) => {
    const rows = rankedRows(contest.rows).reverse();
    if (contest === main && rows.length === 0) return [];
    const memory =
      rows.length > 0 && renderFigure(MEMORY.label, await memoryBars(rows, strategies));
    return html`
<h3>${contestTitle(contest)}</h3>
${contest === main ? "" : renderLadder(contest, strategies)}
${memory ? html`<div class="charts">${renderDetails(rows, contest === main)}${memory}</div>` : ""}
${footnotes(contest).map(renderFootnote)}
${rows.map(renderHotLines)}`;
  });
  return html`<h2>${name} ${title}</h2>${sweep}${await Promise.all(sections)}`;
}

async function renderSweep(contests: readonly Contest[], size: string): Promise<Markup> {
  const strategies = strategyNames(contests);
  const rows = contests.flatMap((contest) => rankedRows(contest.rows));
  const figures = (rows.length > 0 ? [timePerStep(size), MEMORY] : []).map(async (quantity) =>
    renderFigure(`${quantity.label}, on log axes`, await curves(rows, size, quantity, strategies)),
  );
  const unranked = unrankedRows(contests.flatMap(({ rows }) => rows));
  const footnotes = strategies
    .flatMap(
      (name) =>
        unranked.find(({ strategy, medianMs }) => strategy === name && medianMs === null) ?? [],
    )
    .map((row) =>
      renderFootnote(
        `× ${row.strategy} stops at ${size}=${formatNumber(sizeOf(row, size))}: ${row.reason}`,
      ),
    );
  const hasLongCall = contests.flatMap(rowsLeftCold).length > 0;
  const measure = `${describeSweepMeasure(contests)}${hasLongCall ? " A call of over a second is only timed cold." : ""}`;
  const legend = strategies.map(
    (name) => html`<li><span style="background: ${colourOf(name, strategies)}"></span>${name}</li>`,
  );
  return html`<h3>By size</h3><p class="verdict">${sweepVerdict(contests, size)}</p>
<ul class="legend">${legend}</ul>
<div class="charts">${await Promise.all(figures)}</div>
${renderFootnote(measure)}${footnotes}`;
}

function renderDetails(rows: readonly MeasuredRow[], isDescribed: boolean): Markup {
  const [head = [], ...body] = detailCells(rows);
  const lines = rows.map((row, index) => [
    renderCells([row.strategy, ...body[index]!]),
    isDescribed
      ? html`<tr><td colspan="${head.length + 1}"><small>${row.description ?? ""} <code>${row.source}</code></small></td></tr>`
      : "",
  ]);
  return html`<div class="scroll"><table>
<tr>${["", ...head].map((name) => html`<th>${name}</th>`)}</tr>
${lines}
</table></div>`;
}

function renderCells(cells: readonly string[]): Markup {
  return html`<tr>${cells.map((text) => html`<td>${text}</td>`)}</tr>\n`;
}

function renderFootnote(text: string): Markup {
  return html`<p class="method">${text}</p>`;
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
