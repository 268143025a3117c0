import { stripVTControlCharacters } from "node:util";
import type { Report } from "@aoc-workbench/terminal";
import truncate from "cli-truncate";
import { nextStep } from "../state/sending.ts";
import type { State } from "../state/state.ts";
import { footerLines, resultLines, type TerminalSize } from "./footer.ts";
import { OutputView } from "./output-view.ts";

/** Lines are cut to this length first, because measuring a long one is slow and no terminal is wider. */
const MAX_LINE_LENGTH = 1000;

/** Draws a state: the runs' output, and then the footer. */
export class Screen {
  readonly output: OutputView;
  #lastSummary = "";

  constructor(private readonly report: Report) {
    this.output = new OutputView(report.status);
  }

  get size(): TerminalSize {
    return { columns: process.stderr.columns || 80, rows: process.stderr.rows || 24 };
  }

  /** Whether all of a text is visible above the footer. Any text fits if the output is not a terminal. */
  fits(text: string, state: State): boolean {
    const { columns, rows } = this.size;
    const lines = stripVTControlCharacters(text).split("\n");
    const height = lines.reduce(
      (total, line) => total + Math.max(1, Math.ceil(line.length / columns)),
      0,
    );
    return (
      !this.report.status.isInteractive || height + footerLines(state, this.size).length < rows
    );
  }

  draw(state: State): void {
    const { status } = this.report;
    if (status.isClosed) return;
    const { unfinished, heldLines } = this.output.show(state, this.size);
    if (status.isInteractive) {
      const lines = [unfinished, ...footerLines(state, this.size, heldLines)];
      status.showPanel(
        lines.map((line) => truncate(line.slice(0, MAX_LINE_LENGTH), this.size.columns)),
      );
    } else this.#log(state);
  }

  /** Closes the screen, and prints the results so that they stay on the terminal. */
  close(state: State): void {
    const { status } = this.report;
    status.close();
    if (status.isInteractive) this.report.line(["", ...resultLines(state)].join("\n"));
    if (state.awaitsReply)
      status.warn(
        "An answer has left, and its reply hasn't come. The next start looks at the page.",
      );
  }

  /** Prints the footer whenever more than its timers has changed, for output that can't be redrawn. */
  #log(state: State): void {
    const { runs, loadError, notice, picker } = state;
    // With `now` at 0, no run has a spinner that would count as a change.
    const summary = JSON.stringify([
      resultLines({ ...state, now: 0 }),
      nextStep(state),
      notice,
      picker,
    ]);
    if (summary !== this.#lastSummary && (runs || loadError || picker))
      this.report.line(["", ...footerLines(state, this.size)].join("\n"));
    this.#lastSummary = summary;
  }
}
