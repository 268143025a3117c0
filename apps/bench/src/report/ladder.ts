/** A ladder lists the ranked strategies of a race, slowest first. Each of them is a rung. */

import { type RankedRace, type RankedRow, slowestFirst } from "../results.ts";
import { formatRatio } from "./format.ts";

export interface Rung {
  readonly row: RankedRow;
  /** The slowest strategy has no rung above it, and both of its gains are 1. */
  readonly isSlowest: boolean;
  readonly gainOverAbove: number;
  readonly gainOverSlowest: number;
  readonly beatsAbove: boolean;
}

export function ladderOf(race: RankedRace): Rung[] {
  const rows = slowestFirst(race.rows);
  return rows.map((row, index) => {
    const isSlowest = index === 0;
    const above = isSlowest ? row : rows[index - 1]!;
    const isCloseToAbove = race.closeGroups.some(
      (group) => group.includes(row.strategy) && group.includes(above.strategy),
    );
    return {
      row,
      isSlowest,
      gainOverAbove: above.rankedMs / row.rankedMs,
      gainOverSlowest: rows[0]!.rankedMs / row.rankedMs,
      beatsAbove: !isSlowest && !isCloseToAbove,
    };
  });
}

export function gainHeadings(ladder: readonly Rung[]): string[] {
  return ladder.length > 1 ? ["vs above", "vs slowest"] : ["", ""];
}

/** Returns a rung's cells under `gainHeadings`. A tilde marks a step that is too close to call. */
export function gainCells(rung: Rung): string[] {
  if (rung.isSlowest) return ["", ""];
  const mark = rung.beatsAbove ? "" : "~";
  return [mark + formatRatio(rung.gainOverAbove), formatRatio(rung.gainOverSlowest)];
}
