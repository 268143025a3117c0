/** Writes the report's numbers. A limit such as 999.5 is where rounding would add a digit. */

import { threeDigits } from "@aoc-workbench/terminal";
import type { Ranking } from "../results.ts";

/** From here on a ratio is written as in 47.5M, to fit its column. */
const HUGE_RATIO = 9999.5;

export function formatBytes(count: number): string {
  if (count < 999.5e3) return `${Math.round(count / 1e3)} kB`;
  if (count < 9.95e6) return `${(count / 1e6).toFixed(1)} MB`;
  if (count < 999.5e6) return `${(count / 1e6).toFixed(0)} MB`;
  return `${threeDigits(count / 1e9)} GB`;
}

export function formatPercent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function formatRatio(ratio: number): string {
  const number = ratio < HUGE_RATIO ? threeDigits(ratio) : abbreviate(ratio);
  return `${number}×`;
}

/** Returns an empty text for the fastest row, and for one with too few rounds. */
export function formatInterval({ ratioLow, ratioHigh }: Ranking): string {
  if (ratioLow === null || ratioHigh === null || ratioLow === ratioHigh) return "";
  const decimals = ratioHigh - ratioLow < 1 ? 2 : 1;
  const formatEnd = (ratio: number): string => {
    if (ratio < 9.95) return ratio.toFixed(decimals);
    return ratio < HUGE_RATIO ? ratio.toFixed(0) : abbreviate(ratio);
  };
  return `${formatEnd(ratioLow)}–${formatEnd(ratioHigh)}`;
}

function abbreviate(ratio: number): string {
  return ratio.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
}
