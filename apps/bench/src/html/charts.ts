/** Charts are drawn here to static SVG, so the page needs neither a script nor a network. */
import { formatDuration } from "@aoc-workbench/runner";
import type { PlotOptions } from "@observablehq/plot";
import type { MeasuredRow } from "../rows.ts";
import { megabytes } from "../wording.ts";
import { Markup } from "./markup.ts";

type PlotLibrary = typeof import("@observablehq/plot");

export interface Quantity {
  readonly label: string;
  readonly of: (row: MeasuredRow) => number;
  readonly format: (value: number) => string;
}

export const TIME: Quantity = { label: "Median time", of: (row) => row.medianMs, format: formatDuration };
export const MEMORY: Quantity = { label: "Peak memory", of: (row) => row.peakRssBytes, format: megabytes };

export function timePerStep(size: string): Quantity {
  return { label: "Time a step", of: (row) => row.medianMs / row.params[size]!, format: formatDuration };
}

/** Narrow enough to stay legible on a phone. Wide screens put charts side by side. */
const WIDTH = 420;
const PALETTE = ["#4269d0", "#e08a00", "#d6453d", "#2a9d8f", "#a463f2", "#9c6b4e", "#d957a6", "#777f88"];

export class Charts {
  readonly #plot: PlotLibrary;
  readonly #document: PlotOptions["document"];

  private constructor(plot: PlotLibrary, document: PlotOptions["document"]) {
    this.#plot = plot;
    this.#document = document;
  }

  static async load(): Promise<Charts> {
    const [plot, { parseHTML }] = await Promise.all([import("@observablehq/plot"), import("linkedom")]);
    return new Charts(plot, parseHTML("<html></html>").document);
  }

  bars(rows: readonly MeasuredRow[], { label, of, format }: Quantity, strategies: readonly string[]): Markup {
    const { barX, text, ruleX, axisY } = this.#plot;
    return this.#draw(label, strategies, {
      height: 34 * rows.length + 12,
      marginLeft: 110,
      marginRight: 64,
      x: { axis: null },
      y: { label: null, domain: rows.map(({ strategy }) => strategy) },
      marks: [
        axisY({ tickSize: 0, textOverflow: "ellipsis", lineWidth: 8 }),
        barX(rows, { x: of, y: "strategy", fill: "strategy" }),
        text(rows, { x: of, y: "strategy", text: (row) => format(of(row)), textAnchor: "start", dx: 6 }),
        ruleX([0]),
      ],
    });
  }

  curves(
    rows: readonly MeasuredRow[],
    size: string,
    { label, of, format }: Quantity,
    strategies: readonly string[],
  ): Markup {
    const { line, dot, text, selectLast } = this.#plot;
    const points = rows.filter((row) => row.params[size]! > 0 && of(row) > 0);
    const place = { x: (row: MeasuredRow) => row.params[size], y: of, z: "strategy" };
    return this.#draw(label, strategies, {
      height: 300,
      marginLeft: 62,
      marginRight: 84,
      marginBottom: 42,
      x: { type: "log", label: size, labelArrow: false, labelAnchor: "center", ticks: 5, grid: true },
      y: { type: "log", label: null, ticks: roundValues(points.map(of)), tickFormat: format, grid: true },
      marks: [
        line(points, { ...place, stroke: "strategy" }),
        dot(points, { ...place, fill: "strategy", r: 2.5 }),
        text(
          points,
          selectLast({ ...place, text: "strategy", fill: "strategy", textAnchor: "start", dx: 6 }),
        ),
      ],
    });
  }

  #draw(label: string, strategies: readonly string[], options: PlotOptions): Markup {
    const chart = this.#plot.plot({
      ...options,
      document: this.#document,
      width: WIDTH,
      ariaLabel: label,
      color: { type: "ordinal", domain: strategies, range: PALETTE },
    });
    return new Markup(chart.outerHTML);
  }
}

/** Ticks for a log axis: 1, 2 and 5 in each decade, or whole decades where those would crowd. */
function roundValues(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const steps = high / low > 1000 ? [1] : high / low > 4 ? [1, 2, 5] : [1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9];
  const ticks: number[] = [];
  for (let decade = 10 ** Math.floor(Math.log10(low)); decade <= high; decade *= 10) {
    ticks.push(...steps.map((step) => step * decade));
  }
  const inside = ticks.filter((tick) => tick >= low && tick <= high);
  return inside.length > 1 ? inside : [low, high];
}
