/** About this many labels fit above one another in a chart. */
const LABELS_PER_CHART = 17;

/**
 * Returns round values for an axis, as many to a decade as there is room for.
 * Plot's default ticks can leave a narrow log axis with no label.
 */
export function logTicks(values: readonly number[]): number[] {
  const low = Math.min(...values);
  const high = Math.max(...values);
  const multiples = ticksInDecade(high / low);
  const ticks: number[] = [];
  for (let decade = 10 ** Math.floor(Math.log10(low)); decade <= high; decade *= 10) {
    ticks.push(...multiples.map((multiple) => multiple * decade));
  }
  const inRange = ticks.filter((tick) => tick >= low && tick <= high);
  if (inRange.length > 1) return inRange;
  return low === high ? [low] : [low, high];
}

/** `span` is the axis's highest value over its lowest. */
function ticksInDecade(span: number): number[] {
  if (span > 1000) return [1];
  if (span > 8) return [1, 2, 5];
  return [1, 1.5, 2, 3, 4, 6, 8];
}

/**
 * Moves labels up from the `ends` of their curves until none covers another. `values` are all the
 * chart's values. On a log axis, to move up by one label is to multiply by a fixed factor.
 */
export function labelHeights(ends: readonly number[], values: readonly number[]): number[] {
  const span = Math.max(...values) / Math.min(...values);
  const labelFactor = span ** (1 / LABELS_PER_CHART);
  const lowestFirst = [...ends.keys()].sort((a, b) => ends[a]! - ends[b]!);
  const heights = [...ends];
  let lowestFree = 0;
  for (const index of lowestFirst) {
    heights[index] = Math.max(ends[index]!, lowestFree);
    lowestFree = heights[index] * labelFactor;
  }
  return heights;
}
