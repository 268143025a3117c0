import { stripVTControlCharacters } from "node:util";
import type { Report } from "@aoc-workbench/terminal";
import truncate from "cli-truncate";
import type { State } from "../state/state.ts";
import { nextStep } from "../state/submission.ts";
import { footerLines, resultLines, type TerminalSize } from "./footer.ts";
import { OutputView } from "./output-view.ts";

/** Lines are cut to this length first, because measuring the width of a long one is slow. */
const MAX_LINE_LENGTH = 1000;
const NO_REPLY_WARNING =
  "An answer has left, and its reply hasn't come. The next start looks at the page.";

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

  /** Whether all of a text is visible above the footer. Outside a terminal, any text fits. */
  fits(text: string, state: State): boolean {
    if (!this.report.status.isInteractive) return true;
    const { columns, rows } = this.size;
    let height = footerLines(state, this.size).length;
    for (const line of stripVTControlCharacters(text).split("\n")) {
      height += Math.max(1, Math.ceil(line.length / columns));
    }
    return height < rows;
  }

  draw(state: State): void {
    const { status } = this.report;
    if (status.isClosed) return;
    const { size } = this;
    const { unfinished, heldLines } = this.output.show(state, size);
    if (status.isInteractive) {
      const lines = [unfinished, ...footerLines(state, size, heldLines)];
      status.showPanel(lines.map((line) => truncate(line.slice(0, MAX_LINE_LENGTH), size.columns)));
    } else {
      this.#logFooter(state);
    }
  }

  /** Closes the screen, and prints the results so that they stay on the terminal. */
  close(state: State): void {
    const { status } = this.report;
    status.close();
    if (status.isInteractive) this.report.line(["", ...resultLines(state)].join("\n"));
    if (state.awaitsReply) status.warn(NO_REPLY_WARNING);
  }

  /** Outside a terminal nothing can be redrawn, so the footer is printed whenever it has news. */
  #logFooter(state: State): void {
    const { runs, loadError, notice, picker } = state;
    // With `now` at 0, no run has a spinner that would count as news.
    const results = resultLines({ ...state, now: 0 });
    const summary = JSON.stringify([results, nextStep(state), notice, picker]);
    const hasContent = runs || loadError || picker;
    if (hasContent && summary !== this.#lastSummary) {
      this.report.line(["", ...footerLines(state, this.size)].join("\n"));
    }
    this.#lastSummary = summary;
  }
}
