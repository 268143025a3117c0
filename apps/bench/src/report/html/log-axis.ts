/** About this many labels fit above one another in a chart. */
const LABELS_PER_CHART = 17;

/** Moves labels up from the `ends` of their curves until none covers another. */
export function labelHeights(ends: readonly number[], values: readonly number[]): number[] {
  const step = (Math.max(...values) / Math.min(...values)) ** (1 / LABELS_PER_CHART);
  const heights = [...ends];
  let floor = 0;
  for (const index of [...ends.keys()].sort((a, b) => ends[a]! - ends[b]!)) {
    heights[index] = Math.max(ends[index]!, floor);
    floor = heights[index] * step;
  }
  return heights;
}
