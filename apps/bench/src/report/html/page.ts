/** The page of `--html`: any warnings, the ladders, any comparison, and each suite's details. */

import { basename, join } from "node:path";
import { readText } from "@aoc-workbench/core/host";
import { printable } from "@aoc-workbench/terminal";
import { describeMachine, type Machine } from "../../measure/machine.ts";
import {
  mainRace,
  type RankedRace,
  type RankedRow,
  type Suite,
  sizeOf,
  slowestFirst,
  strategyNames,
} from "../../results.ts";
import {
  changeCells,
  groupByRace,
  RATIO_FOOTNOTE,
  showsRatio,
  type TitledChanges,
} from "../changes.ts";
import { detailFootnotes, detailTable } from "../details.ts";
import { formatPercent } from "../format.ts";
import { raceTitle } from "../wording.ts";
import { MEMORY, memoryBars } from "./charts.ts";
import { renderLadder } from "./ladder.ts";
import { dataCells, figure, headingCells, html, Markup, note } from "./markup.ts";
import { renderSweep } from "./sweep.ts";

/** Every release's pages begin so, which tells them from other files. */
export const PAGE_START = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Benchmarks</title>
<style>`;

export interface PageContent {
  readonly machine: Machine;
  readonly suites: readonly Suite[];
  readonly errors: readonly string[];
  readonly warnings: readonly string[];
  readonly comparison: TitledChanges | undefined;
}

export async function renderPage(content: PageContent): Promise<string> {
  const { machine, suites, errors, warnings, comparison } = content;
  const style = readText(join(import.meta.dirname, "page.css"));
  const page = html`${new Markup(PAGE_START + style)}</style>
<h1>Benchmarks</h1>
${errors.map((text) => html`<p class="warning">Error: ${text}</p>`)}
${warnings.map((text) => html`<p class="warning">Warning: ${text}</p>`)}
${suites.map(renderSummary)}
${comparison ? renderComparison(comparison) : ""}
${await Promise.all(suites.map(renderSuite))}
<h2>Method</h2>
<p class="note">${describeMachine(machine)}. The strategies took turns, in fresh processes.
A first call is the first in its process. Times include allocation, and leave out parsing unless
they say otherwise. A whole run has the top-level code, which runs when a file loads, the parsing
and the solver. An interval is taken across the rounds.</p>
</html>
`;
  // Names may have control characters, and reach the charts without passing through `html`.
  return printable(page.source);
}

/** For a sweep this is the puzzle's own size, or the largest if the sweep ends before that. */
function summaryRace(suite: Suite): RankedRace | undefined {
  const { sizeParam, ownSize, races } = suite;
  if (sizeParam === undefined) return mainRace(suite);
  return races.find((race) => sizeOf(race, sizeParam) === ownSize) ?? races.at(-1);
}

function renderSummary(suite: Suite): Markup {
  const race = summaryRace(suite);
  if (race === undefined) return html``;
  const ladder = renderLadder(race, strategyNames(suite.races));
  return html`<h3>${raceTitle(race, suite.name)}</h3>${ladder}`;
}

function renderComparison({ title, changes }: TitledChanges): Markup {
  const rows: Markup[] = [];
  for (const group of groupByRace(changes)) {
    rows.push(html`<tr><th colspan="4">${group.heading}</th></tr>`);
    for (const change of group.changes) {
      rows.push(tableRow([change.strategy, ...changeCells(change)]));
    }
  }
  const footnote = showsRatio(changes) ? note(RATIO_FOOTNOTE) : "";
  return html`<h2>${title}</h2><div class="scroll"><table>${rows}</table></div>${footnote}`;
}

/** A sweep has its charts, and the details of one size. Any other suite has those of each part. */
async function renderSuite(suite: Suite): Promise<Markup> {
  const { name, title, sizeParam, races } = suite;
  const sections: Markup[] = [];
  if (sizeParam === undefined) {
    for (const race of races) sections.push(await renderRace(race, suite));
  } else {
    sections.push(await renderSweep(races, sizeParam));
    sections.push(await renderRace(summaryRace(suite)!, suite));
  }
  return html`<h2>${name} ${title}</h2>${sections}`;
}

/**
 * Returns a race's ladder and its details. The summary's race already has its ladder at the top of
 * the page, so it gets its strategies' descriptions instead.
 */
async function renderRace(race: RankedRace, suite: Suite): Promise<Markup> {
  const isInSummary = race === summaryRace(suite);
  const rows = slowestFirst(race.rows);
  if (isInSummary && rows.length === 0) return html``;

  const strategies = strategyNames(suite.races);
  const blocks = [html`<h3>${raceTitle(race)}</h3>`];
  if (!isInSummary) blocks.push(renderLadder(race, strategies));
  if (rows.length > 0) {
    const details = renderDetails(rows, { withDescriptions: isInSummary });
    const memory = figure(MEMORY.label, await memoryBars(rows, strategies));
    blocks.push(html`<div class="charts">${details}${memory}</div>`);
  }
  blocks.push(...detailFootnotes(race).map(note), ...rows.map(renderHotLines));
  return html`\n${blocks}`;
}

function renderDetails(
  rows: readonly RankedRow[],
  { withDescriptions }: { readonly withDescriptions: boolean },
): Markup {
  const { headings, body } = detailTable(rows);
  const tableRows: Markup[] = [];
  for (const [index, { strategy, description = "", source }] of rows.entries()) {
    tableRows.push(tableRow([strategy, ...body[index]!]));
    if (withDescriptions) {
      const about = html`<small>${description} <code>${source}</code></small>`;
      tableRows.push(html`<tr><td colspan="${headings.length + 1}">${about}</td></tr>`);
    }
  }
  return html`<div class="scroll"><table>
<tr>${headingCells(["", ...headings])}</tr>
${tableRows}
</table></div>`;
}

function tableRow(texts: readonly string[]): Markup {
  return html`<tr>${dataCells(texts)}</tr>\n`;
}

function renderHotLines({ strategy, profile }: RankedRow): Markup {
  if (profile === undefined || profile.lines.length === 0) return html``;
  const lines = profile.lines.map(
    ({ share, file, line, text }) =>
      `${formatPercent(share).padStart(6)}  ${basename(file)}:${line}  ${text}\n`,
  );
  const caption = html`<figcaption>The hottest lines of ${strategy}</figcaption>`;
  return html`<figure class="scroll">${caption}<pre>${lines}</pre></figure>`;
}
