/** About this many labels fit above one another in a chart. */
const LABELS_PER_CHART = 17;

/**
 * Returns round values for an axis, as many to a decade as there is room for.
 * Plot's default ticks can leave a narrow log axis with no label.
 */
export function logTicks(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const steps = high / low > 1000 ? [1] : high / low > 8 ? [1, 2, 5] : [1, 1.5, 2, 3, 4, 6, 8];
  const ticks: number[] = [];
  for (let decade = 10 ** Math.floor(Math.log10(low)); decade <= high; decade *= 10) {
    ticks.push(...steps.map((step) => step * decade));
  }
  const inside = ticks.filter((tick) => tick >= low && tick <= high);
  return inside.length > 1 ? inside : [...new Set([low, high])];
}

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
