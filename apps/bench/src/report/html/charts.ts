/** Charts are drawn here to static SVG, so the page needs neither a script nor a network. */

import { formatDuration, truncateLine } from "@aoc-workbench/terminal";
import type { PlotOptions } from "@observablehq/plot";
import { type MeasuredRow, sizeOf } from "../../rows.ts";
import { formatBytes } from "../wording.ts";
import { labelHeights, logTicks } from "./log-axis.ts";
import { Markup } from "./markup.ts";

interface Quantity {
  readonly label: string;
  readonly of: (row: MeasuredRow) => number;
  readonly format: (value: number) => string;
}

export const MEMORY: Quantity = {
  label: "Memory that the solver added",
  of: (row) => row.ownBytes,
  format: formatBytes,
};

export function timePerStep(size: string): Quantity {
  return {
    label: "Time a step",
    of: (row) => row.rankedMs / sizeOf(row, size),
    format: formatDuration,
  };
}

/** A chart this narrow stays legible on a phone. Wide screens put charts side by side. */
const WIDTH = 420;
const PALETTE = [
  "#4269d0",
  "#e08a00",
  "#d6453d",
  "#2a9d8f",
  "#a463f2",
  "#9c6b4e",
  "#d957a6",
  "#777f88",
];

/** A strategy has one colour throughout its suite. */
export function colourOf(strategy: string, strategies: readonly string[]): string {
  return PALETTE[strategies.indexOf(strategy) % PALETTE.length]!;
}

export async function memoryBars(
  rows: readonly MeasuredRow[],
  strategies: readonly string[],
): Promise<Markup> {
  const { label, of, format } = MEMORY;
  const { barX, text, ruleX, axisY } = await import("@observablehq/plot");
  return draw(label, strategies, {
    height: 34 * rows.length + 12,
    marginLeft: 110,
    marginRight: 64,
    x: { axis: null },
    y: { label: null, domain: rows.map(({ strategy }) => strategy) },
    marks: [
      axisY({ tickSize: 0, textOverflow: "ellipsis", lineWidth: 8 }),
      barX(rows, { x: of, y: "strategy", fill: "strategy" }),
      text(rows, {
        x: of,
        y: "strategy",
        text: (row) => format(of(row)),
        textAnchor: "start",
        dx: 6,
      }),
      ruleX([0]),
    ],
  });
}

export async function curves(
  rows: readonly MeasuredRow[],
  size: string,
  { label, of, format }: Quantity,
  strategies: readonly string[],
): Promise<Markup> {
  const { line, dot, text, axisY, gridY } = await import("@observablehq/plot");
  const x = (row: MeasuredRow): number => sizeOf(row, size);
  const points = rows.filter((row) => x(row) > 0 && of(row) > 0);
  const place = { x, y: of, z: "strategy" };
  const ticks = logTicks(points.map(of));
  const ends = strategies.flatMap(
    (name) => points.findLast(({ strategy }) => strategy === name) ?? [],
  );
  const right = Math.max(...points.map(x));
  const stopped = ends.filter((row) => x(row) < right);
  const heights = labelHeights(ends.map(of), points.map(of));
  return draw(label, strategies, {
    height: 300,
    marginLeft: 62,
    marginRight: 96,
    marginTop: 24,
    marginBottom: 42,
    x: {
      type: "log",
      label: size,
      labelArrow: false,
      labelAnchor: "center",
      ticks: logTicks(points.map(x)),
      grid: true,
    },
    y: { type: "log", label: null, inset: 6 },
    marks: [
      gridY(ticks),
      axisY(ticks, { text: format }),
      line(points, { ...place, stroke: "strategy" }),
      dot(points, { ...place, fill: "strategy", r: 2.5 }),
      dot(stopped, { ...place, stroke: "strategy", symbol: "times", r: 7, strokeWidth: 2 }),
      // The labels stand in the margin, where no line can cross them.
      text(ends, {
        x: right,
        y: heights,
        text: (row) => truncateLine(row.strategy, 13) + (stopped.includes(row) ? " ×" : ""),
        fill: "strategy",
        textAnchor: "start",
        dx: 8,
      }),
    ],
  });
}

async function draw(
  label: string,
  strategies: readonly string[],
  options: PlotOptions,
): Promise<Markup> {
  const [{ plot }, { parseHTML }] = await Promise.all([
    import("@observablehq/plot"),
    import("linkedom"),
  ]);
  const chart = plot({
    ...options,
    document: parseHTML("<html></html>").document,
    width: WIDTH,
    ariaLabel: label,
    color: { type: "ordinal", domain: strategies, range: PALETTE },
  });
  return new Markup(chart.outerHTML);
}
