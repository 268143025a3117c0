import { formatNumber } from "../../names.ts";
import {
  fastestFirst,
  type RankedRace,
  rowsNotWarmed,
  rowsOf,
  sizeOf,
  strategyNames,
  unrankedRows,
} from "../../results.ts";
import { sweepVerdict } from "../verdict.ts";
import { describeSweepMeasure, LONG_CALL_NOTE } from "../wording.ts";
import { colourOf, curves, MEMORY, timePerStep } from "./charts.ts";
import { figure, html, type Markup, note } from "./markup.ts";

/** Returns a sweep's verdict, and its charts of time and memory by size. */
export async function renderSweep(
  races: readonly RankedRace[],
  sizeParam: string,
): Promise<Markup> {
  const strategies = strategyNames(races);
  const legend = strategies.map(
    (name) => html`<li><span style="background: ${colourOf(name, strategies)}"></span>${name}</li>`,
  );

  const rows = races.flatMap((race) => fastestFirst(race.rows));
  const charts: Markup[] = [];
  if (rows.length > 0) {
    for (const quantity of [timePerStep(sizeParam), MEMORY]) {
      const chart = await curves(rows, sizeParam, quantity, strategies);
      charts.push(figure(`${quantity.label}, on log axes`, chart));
    }
  }

  let measure = describeSweepMeasure(races);
  if (races.some((race) => rowsNotWarmed(race).length > 0)) measure += ` ${LONG_CALL_NOTE}`;
  const notes = [measure, ...explainEarlyEnds(races, sizeParam)];
  return html`<h3>By size</h3><p class="verdict">${sweepVerdict(races, sizeParam)}</p>
<ul class="legend">${legend}</ul>
<div class="charts">${charts}</div>
${notes.map(note)}`;
}

/** Says at what size each strategy first failed or passed its limit, if it did. */
function explainEarlyEnds(races: readonly RankedRace[], sizeParam: string): string[] {
  const unmeasured = unrankedRows(rowsOf(races)).filter(({ status }) => status !== "disputed");
  const notes: string[] = [];
  for (const name of strategyNames(races)) {
    const row = unmeasured.find(({ strategy }) => strategy === name);
    if (row === undefined) continue;
    const size = formatNumber(sizeOf(row, sizeParam));
    notes.push(`× ${name} stops at ${sizeParam}=${size}: ${row.reason}`);
  }
  return notes;
}
