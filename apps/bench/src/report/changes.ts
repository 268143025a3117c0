/** The words of `--compare` that the terminal and the page share. */

import { formatDuration } from "@aoc-workbench/terminal";
import type { Change } from "../statistics/compare.ts";
import { describeParams, formatBytes, formatRatio } from "./wording.ts";

/** Returns a heading if this change is the first of its contest. */
export function changeHeading(changes: readonly Change[], index: number): string[] {
  const [above, own] = [changes[index - 1], changes[index]].map(
    (change) =>
      change &&
      [`${change.puzzle} part ${change.part}`, describeParams(change.params)]
        .filter(Boolean)
        .join(", "),
  );
  return own === above ? [] : [own!];
}

export function changeCells({
  medianMs,
  peakRssBytes,
  before,
  ratio,
  withinNoise,
  reason,
}: Change): string[] {
  const times = [before?.medianMs ?? [], medianMs].flat().map(formatDuration).join(" → ");
  const sizes = [before?.peakRssBytes ?? [], peakRssBytes].flat().map(formatBytes).join(" → ");
  if (ratio === null) return [times, sizes, reason!];
  const change = ratio < 1 ? `${formatRatio(1 / ratio)} faster` : `${formatRatio(ratio)} slower`;
  return [times, sizes, withinNoise ? "within the noise" : change];
}

export function changesFootnote(changes: readonly Change[]): string[] {
  return changes.some(({ ratio, withinNoise }) => ratio !== null && !withinNoise)
    ? ["The ratios allow for changes in the machine's speed. The times don't."]
    : [];
}
