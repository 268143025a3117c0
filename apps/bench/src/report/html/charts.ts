/** Charts are drawn here to static SVG, so the page needs neither a script nor a network. */

import { formatDuration, truncateLine } from "@aoc-workbench/terminal";
import type { PlotOptions } from "@observablehq/plot";
import { type RankedRow, sizeOf } from "../../results.ts";
import { formatBytes } from "../format.ts";
import { labelHeights, logTicks } from "./log-axis.ts";
import { Markup } from "./markup.ts";

/** Something that a chart shows of each row. */
interface Quantity {
  readonly label: string;
  readonly amountOf: (row: RankedRow) => number;
  readonly format: (value: number) => string;
}

export const MEMORY: Quantity = {
  label: "Memory that the solver added",
  amountOf: (row) => row.ownBytes,
  format: formatBytes,
};

export function timePerStep(sizeParam: string): Quantity {
  return {
    label: "Time a step",
    amountOf: (row) => row.rankedMs / sizeOf(row, sizeParam),
    format: formatDuration,
  };
}

/** A chart this narrow stays legible on a phone. Wide screens put charts side by side. */
const WIDTH = 420;
const MAX_LABEL_WIDTH = 13;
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
  rows: readonly RankedRow[],
  strategies: readonly string[],
): Promise<Markup> {
  const { label, amountOf, format } = MEMORY;
  const { barX, text, ruleX, axisY } = await import("@observablehq/plot");
  return draw(label, strategies, {
    height: 34 * rows.length + 12,
    marginLeft: 110,
    marginRight: 64,
    x: { axis: null },
    y: { label: null, domain: rows.map(({ strategy }) => strategy) },
    marks: [
      axisY({ tickSize: 0, textOverflow: "ellipsis", lineWidth: 8 }),
      barX(rows, { x: amountOf, y: "strategy", fill: "strategy" }),
      text(rows, {
        x: amountOf,
        y: "strategy",
        text: (row) => format(amountOf(row)),
        textAnchor: "start",
        dx: 6,
      }),
      ruleX([0]),
    ],
  });
}

/** Draws a sweep: a curve for each strategy, by size, on log axes. */
export async function curves(
  rows: readonly RankedRow[],
  sizeParam: string,
  { label, amountOf, format }: Quantity,
  strategies: readonly string[],
): Promise<Markup> {
  const { line, dot, text, axisY, gridY } = await import("@observablehq/plot");
  const sizeOfRow = (row: RankedRow): number => sizeOf(row, sizeParam);
  const position = { x: sizeOfRow, y: amountOf, z: "strategy" };
  // A log axis has no place for zero.
  const points = rows.filter((row) => sizeOfRow(row) > 0 && amountOf(row) > 0);
  const sizes = points.map(sizeOfRow);
  const amounts = points.map(amountOf);
  const amountTicks = logTicks(amounts);

  // Each curve is labelled at its end. One that ends before the largest size gets a cross.
  const largestSize = Math.max(...sizes);
  const ends = strategies
    .map((name) => points.findLast(({ strategy }) => strategy === name))
    .filter((row) => row !== undefined);
  const earlyEnds = ends.filter((row) => sizeOfRow(row) < largestSize);
  const labelOf = (row: RankedRow): string => {
    const name = truncateLine(row.strategy, MAX_LABEL_WIDTH);
    return earlyEnds.includes(row) ? `${name} ×` : name;
  };

  return draw(label, strategies, {
    height: 300,
    marginLeft: 62,
    marginRight: 96,
    marginTop: 24,
    marginBottom: 42,
    x: {
      type: "log",
      label: sizeParam,
      labelArrow: false,
      labelAnchor: "center",
      ticks: logTicks(sizes),
      grid: true,
    },
    y: { type: "log", label: null, inset: 6 },
    marks: [
      gridY(amountTicks),
      axisY(amountTicks, { text: format }),
      line(points, { ...position, stroke: "strategy" }),
      dot(points, { ...position, fill: "strategy", r: 2.5 }),
      dot(earlyEnds, { ...position, stroke: "strategy", symbol: "times", r: 7, strokeWidth: 2 }),
      // The labels stand in the margin, where no line can cross them.
      text(ends, {
        x: largestSize,
        y: labelHeights(ends.map(amountOf), amounts),
        text: labelOf,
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
  const { plot } = await import("@observablehq/plot");
  const { parseHTML } = await import("linkedom");
  const chart = plot({
    ...options,
    document: parseHTML("<html></html>").document,
    width: WIDTH,
    ariaLabel: label,
    color: { type: "ordinal", domain: strategies, range: PALETTE },
  });
  return new Markup(chart.outerHTML);
}
