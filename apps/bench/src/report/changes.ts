/** The texts of `--compare`, which the terminal and the page share. */

import { formatDuration } from "@aoc-workbench/terminal";
import { describeParams } from "../names.ts";
import type { Change } from "../statistics/compare.ts";
import { formatBytes, formatRatio } from "./format.ts";

export interface TitledChanges {
  readonly title: string;
  readonly changes: readonly Change[];
}

/** The changes of one race. */
interface ChangeGroup {
  readonly heading: string;
  readonly changes: Change[];
}

export const RATIO_FOOTNOTE =
  "The ratios allow for changes in the machine's speed. The times don't.";

/** Whether the table shows a ratio, and so needs `RATIO_FOOTNOTE`. */
export function showsRatio(changes: readonly Change[]): boolean {
  return changes.some(({ ratio, withinNoise }) => ratio !== null && !withinNoise);
}

export function groupByRace(changes: readonly Change[]): ChangeGroup[] {
  const groups: ChangeGroup[] = [];
  for (const change of changes) {
    const heading = headingOf(change);
    const lastGroup = groups.at(-1);
    if (lastGroup?.heading === heading) lastGroup.changes.push(change);
    else groups.push({ heading, changes: [change] });
  }
  return groups;
}

function headingOf({ puzzle, part, params }: Change): string {
  const name = `${puzzle} part ${part}`;
  const described = describeParams(params);
  return described ? `${name}, ${described}` : name;
}

/** Returns the cells for the time, the memory and the verdict. */
export function changeCells(change: Change): string[] {
  let time = formatDuration(change.medianMs);
  let memory = formatBytes(change.peakRssBytes);
  if (change.before) {
    time = `${formatDuration(change.before.medianMs)} → ${time}`;
    memory = `${formatBytes(change.before.peakRssBytes)} → ${memory}`;
  }
  return [time, memory, describeChange(change)];
}

function describeChange({ ratio, withinNoise, reason }: Change): string {
  if (ratio === null) return reason!;
  if (withinNoise) return "within the noise";
  return ratio < 1 ? `${formatRatio(1 / ratio)} faster` : `${formatRatio(ratio)} slower`;
}
