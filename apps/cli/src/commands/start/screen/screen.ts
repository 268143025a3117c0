import { stripVTControlCharacters } from "node:util";
import { paint, type Report } from "@aoc-workbench/terminal";
import { printingOf } from "../state/runs.ts";
import { nextStep } from "../state/sending.ts";
import type { State } from "../state/state.ts";
import { footLines, resultLines, type Window } from "./foot.ts";
import { countLines, Printout } from "./printout.ts";

/** Stands for a run's id, for what the day prints while it loads. */
export const LOADING = "loading";

type Truncate = (line: string, columns: number) => string;

/** Draws a state: the printing that it lets through, and then the foot. */
export class Screen {
  readonly #report: Report;
  readonly #truncate: Truncate;
  #printouts = new Map<string, Printout>();
  /** The printing that is lowest on the screen, while more of it may come. */
  #latest: { readonly printout: Printout; height: number } | undefined;
  #lastNews = "";
  #frame: NodeJS.Immediate | undefined;

  constructor(report: Report, truncate: Truncate) {
    this.#report = report;
    this.#truncate = truncate;
  }

  get window(): Window {
    return { columns: process.stderr.columns || 80, rows: process.stderr.rows || 24 };
  }

  printout(id: string): Printout {
    if (!this.#printouts.has(id)) this.#printouts.set(id, new Printout());
    return this.#printouts.get(id)!;
  }

  /** Forgets what the runs of an older source have printed. */
  clear(): void {
    this.#printouts = new Map();
  }

  /** Whether text can be seen whole above the foot. Where nothing is redrawn, any text does. */
  fits(text: string, state: State): boolean {
    const { columns, rows } = this.window;
    const lines = stripVTControlCharacters(text).split("\n");
    const height = lines.reduce((total, line) => total + Math.max(1, Math.ceil(line.length / columns)), 0);
    return !this.#report.status.isLive || height + footLines(state, this.window).length < rows;
  }

  /** Several events make one frame. */
  drawSoon(current: () => State): void {
    this.#frame ??= setImmediate(() => {
      this.#frame = undefined;
      this.draw(current());
    });
  }

  draw(state: State): void {
    const { status } = this.#report;
    if (status.isClosed) return;
    const { runs = [] } = state;
    let unfinished = this.#show(
      LOADING,
      LOADING,
      state.runs !== undefined || state.loadFailure !== undefined,
    );
    let heldLines = 0;
    for (const run of runs) {
      const printing = printingOf(state, run);
      if (printing === "dropped") this.#printouts.delete(run.id);
      else if (printing === "shown")
        unfinished = this.#show(run.id, `${run.name}, part ${run.part}`, !!run.outcome) || unfinished;
      else if (!run.isExample) heldLines += this.printout(run.id).lines;
    }
    for (const printout of this.#printouts.values()) printout.trim();

    if (status.isLive) {
      const lines = [unfinished, ...footLines(state, this.window, heldLines)];
      status.showPanel(lines.map((line) => this.#truncate(line, this.window.columns)));
    } else this.#log(state);
  }

  /** Leaves the results on the terminal. */
  leave(state: State): void {
    const { status } = this.#report;
    status.close();
    if (status.isLive) this.#report.line(["", ...resultLines(state)].join("\n"));
  }

  /** Where no line can be redrawn, the foot is printed when it has news other than the time. */
  #log(state: State): void {
    const { runs, loadFailure, notice, picker } = state;
    // At the time 0, no run has a spinner yet.
    const news = JSON.stringify([resultLines({ ...state, now: 0 }), nextStep(state), notice, picker]);
    if (news !== this.#lastNews && (runs || loadFailure || picker))
      this.#report.line(["", ...footLines(state, this.window)].join("\n"));
    this.#lastNews = news;
  }

  /** Gives the line that is still being written. */
  #show(id: string, name: string, isOver: boolean): string {
    const { status } = this.#report;
    const printout = this.#printouts.get(id);
    if (printout === undefined || status.isLent) return "";
    const { lines, unfinished } = printout.take(isOver);
    if (lines !== "" && printout !== this.#latest?.printout) {
      status.print(`${paint("dim", `── ${name} ── ${new Date().toTimeString().slice(0, 8)}`)}\n`);
      this.#latest = { printout, height: 0 };
    }
    if (printout === this.#latest?.printout) {
      if (lines !== "") status.print(lines);
      this.#latest.height += countLines(lines);
      // The line that names it may have scrolled away.
      if (isOver && this.#latest.height > this.window.rows / 2)
        status.print(`${paint("dim", `── end of ${name}`)}\n`);
      if (isOver) this.#latest = undefined;
    }
    return unfinished && `${paint("dim", `${name}:`)} ${unfinished}`;
  }
}
