import { formatDuration } from "@aoc-workbench/terminal";
import { type RankedRace, type UnrankedRow, unrankedRows } from "../../results.ts";
import { formatPercent } from "../format.ts";
import { gainCells, gainHeadings, ladderOf, type Rung } from "../ladder.ts";
import { verdict } from "../verdict.ts";
import { describeRaceMeasure } from "../wording.ts";
import { colourOf } from "./charts.ts";
import { dataCells, headingCells, html, type Markup, note } from "./markup.ts";

const KEY =
  "A name is bold if no other is clearly faster. ~ marks a step that is too close to call.";

/** `strategies` are those of the whole suite, which decide the colours. */
export function renderLadder(race: RankedRace, strategies: readonly string[]): Markup {
  if (race.rows.length === 0) return html`<p>Not solved yet.</p>`;
  const ladder = ladderOf(race);
  const measureHeading = html`<th colspan="2">${describeRaceMeasure(race)}</th>`;
  return html`
<table class="ladder">
<tr><th></th>${measureHeading}${headingCells(gainHeadings(ladder))}</tr>
${ladder.map((rung) => renderRung(rung, colourOf(rung.row.strategy, strategies)))}
${unrankedRows(race.rows).map(renderUnranked)}
</table>
${ladder.length > 1 ? note(KEY) : ""}
<p class="verdict">${verdict(race)}</p>`;
}

function renderRung(rung: Rung, colour: string): Markup {
  const { strategy, rank, rankedMs } = rung.row;
  const name = rank === 1 ? html`<b>${strategy}</b>` : strategy;
  const time = formatDuration(rankedMs);
  const barStyle = `width: ${formatPercent(1 / rung.gainOverSlowest)}; background: ${colour}`;
  const bar = html`<td class="bar"><div style="${barStyle}"></div></td>`;
  return html`<tr><td>${name}</td><td>${time}</td>${bar}${dataCells(gainCells(rung))}</tr>`;
}

function renderUnranked({ strategy, reason }: UnrankedRow): Markup {
  return html`<tr><td>${strategy}</td><td colspan="4">${reason}</td></tr>`;
}
