import { formatDuration } from "@aoc-workbench/terminal";
import { type Contest, unrankedRows } from "../../rows.ts";
import { type LadderEntry, ladderOf } from "../ladder.ts";
import { verdict } from "../verdict.ts";
import { describeMeasure, formatPercent, gainCells, gainHeadings } from "../wording.ts";
import { colourOf } from "./charts.ts";
import { html, type Markup } from "./markup.ts";

/** `strategies` are those of the whole suite, which decide the colours. */
export function renderLadder(contest: Contest, strategies: readonly string[]): Markup {
  if (contest.rows.length === 0) return html`<p>Not solved yet.</p>`;
  const ladder = ladderOf(contest);
  const key = html`<p class="method">A name is bold if no other is clearly faster. ~ marks a step that is too close to call.</p>`;
  return html`
<table class="ladder">
<tr><th></th><th colspan="2">${describeMeasure(contest)}</th>${gainHeadings(ladder).map((name) => html`<th>${name}</th>`)}</tr>
${ladder.map((entry, index) => renderEntry(entry, index, colourOf(entry.row.strategy, strategies)))}
${unrankedRows(contest.rows).map((row) => html`<tr><td>${row.strategy}</td><td colspan="4">${row.reason}</td></tr>`)}
</table>
${ladder.length > 1 ? key : ""}
<p class="verdict">${verdict(contest)}</p>`;
}

function renderEntry(entry: LadderEntry, index: number, colour: string): Markup {
  const { row, overall } = entry;
  const name = row.rank === 1 ? html`<b>${row.strategy}</b>` : row.strategy;
  const bar = html`<td class="bar"><div style="width: ${formatPercent(1 / overall)}; background: ${colour}"></div></td>`;
  const gains = gainCells(entry, index).map((text) => html`<td>${text}</td>`);
  return html`<tr><td>${name}</td><td>${formatDuration(row.rankedMs)}</td>${bar}${gains}</tr>`;
}
