import { shown } from "@aoc-workbench/core/host";
import type { Plugin } from "@aoc-workbench/runner";
import { formatWait } from "@aoc-workbench/site";
import { oneLine, paint, puzzleHeading, Report } from "@aoc-workbench/terminal";
import { starsText } from "../../solving/knowledge.ts";

/** The lines that stay at the foot of the terminal. Elsewhere they are printed after each round. */
export class Screen {
  stars = 0;
  lockedUntil = 0;
  /** Takes the place of the keys, while a question waits for one. */
  prompt: string | undefined;
  readonly #report: Report;
  #day: Plugin;
  #results: string[] = [];

  constructor(day: Plugin, report: Report) {
    this.#day = day;
    this.#report = report;
  }

  /** Clears the last round's lines, and gives a report whose own lines take their place. */
  beginRound(day: Plugin): Report {
    const results: string[] = [];
    this.#day = day;
    this.#results = results;
    const report = new Report(false, this.#report.status, (text) => {
      results.push(...text.split("\n"));
      this.draw();
    });
    report.fail = (error) => {
      report.status.error(error.message);
      report.line(paint("red", `  ✗ ${oneLine(error.message.split("\n")[0]!)}`));
    };
    this.draw();
    return report;
  }

  draw(): void {
    this.#report.status.showPanel(this.#lines());
  }

  endRound(): void {
    if (!this.#report.status.isLive) this.leave();
  }

  /** Prints the lines for good. */
  leave(): void {
    this.#report.status.showPanel([]);
    this.#report.line(this.#lines().join("\n"));
  }

  #lines(): string[] {
    const left = this.lockedUntil - Date.now();
    const submit =
      left > 0
        ? paint("red", `locked out for ${formatWait(left)}`)
        : this.stars < 2
          ? `submit part ${this.stars + 1}`
          : "all solved";
    const keys = Object.entries({ s: submit, r: "read", e: "example", q: "quit" }).map(
      ([key, does]) => `${paint(["bold", "cyan"], key)} ${does}`,
    );
    const heading = `${puzzleHeading(this.#day)}  ${starsText(this.stars)}  ${paint("dim", shown(this.#day.entry))}`;
    return ["", heading, ...this.#results, this.prompt ?? keys.join("   ")];
  }
}
