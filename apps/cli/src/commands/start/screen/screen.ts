import { stripVTControlCharacters } from "node:util";
import type { Report } from "@aoc-workbench/terminal";
import { nextStep } from "../state/sending.ts";
import type { State } from "../state/state.ts";
import { footLines, resultLines, type Window } from "./foot.ts";
import { Printing } from "./printing.ts";

/** Measuring takes time, and no more of a line than this can be seen. */
const LONGEST_LINE = 1000;

type Truncate = (line: string, columns: number) => string;

/** Draws a state: the printing that it lets through, and then the foot. */
export class Screen {
  readonly printing: Printing;
  readonly #report: Report;
  readonly #truncate: Truncate;
  #lastNews = "";
  #frame: NodeJS.Immediate | undefined;

  constructor(report: Report, truncate: Truncate) {
    this.printing = new Printing(report.status);
    this.#report = report;
    this.#truncate = truncate;
  }

  get window(): Window {
    return { columns: process.stderr.columns || 80, rows: process.stderr.rows || 24 };
  }

  /** Whether text can be seen whole above the foot. Where nothing is redrawn, any text does. */
  fits(text: string, state: State): boolean {
    const { columns, rows } = this.window;
    const lines = stripVTControlCharacters(text).split("\n");
    const height = lines.reduce((total, line) => total + Math.max(1, Math.ceil(line.length / columns)), 0);
    return !this.#report.status.isInteractive || height + footLines(state, this.window).length < rows;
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
    const { unfinished, heldLines } = this.printing.show(state, this.window);
    if (status.isInteractive) {
      const lines = [unfinished, ...footLines(state, this.window, heldLines)];
      status.showPanel(lines.map((line) => this.#truncate(line.slice(0, LONGEST_LINE), this.window.columns)));
    } else this.#log(state);
  }

  /** Leaves the results on the terminal. */
  leave(state: State): void {
    const { status } = this.#report;
    status.close();
    if (status.isInteractive) this.#report.line(["", ...resultLines(state)].join("\n"));
    if (state.awaitsReply)
      status.warn("An answer has left, and its reply hasn't come. The next start looks at the page.");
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
}
