import { formatClockTime, paint, type Status } from "@aoc-workbench/terminal";
import { outputVisibility } from "../state/runs.ts";
import { hasFailed, type Run, type State } from "../state/state.ts";
import type { TerminalSize } from "./footer.ts";
import { countLines, RunOutput } from "./run-output.ts";

/** The id under which the day's output is kept while it loads. */
export const LOADING_ID = "loading";

/** A run, or the loading of the day. */
interface OutputSource {
  readonly id: string;
  readonly name: string;
  readonly isOver: boolean;
}

/** What the footer says of the output that has not been printed. */
interface PendingOutput {
  /** The end of a line that is still being written, after its run's name. */
  unfinished: string;
  /** The number of lines of the input's output that are held back. */
  heldLines: number;
}

/** Prints each run's output above the footer, under a heading, once the state says to show it. */
export class OutputView {
  #outputs = new Map<string, RunOutput>();
  /** The output that was printed last, and how many lines it has taken. */
  #lastPrinted: { readonly output: RunOutput; height: number } | undefined;

  constructor(private readonly status: Status) {}

  outputOf(id: string): RunOutput {
    if (!this.#outputs.has(id)) this.#outputs.set(id, new RunOutput());
    return this.#outputs.get(id)!;
  }

  /** Drops the output from before a save. A divider marks where that output ends on the screen. */
  clear(): void {
    if (this.#lastPrinted) this.#printDivider(`saved at ${formatClockTime(new Date())}`);
    this.#lastPrinted = undefined;
    this.#outputs = new Map();
  }

  /** Prints whatever is new, and is to be shown. */
  show(state: State, size: TerminalSize): PendingOutput {
    const { runs = [] } = state;
    const isLoaded = state.runs !== undefined || state.loadError !== undefined;
    let unfinished = this.#print({ id: LOADING_ID, name: "loading", isOver: isLoaded }, size);
    let heldLines = 0;
    for (const run of runs) {
      const visibility = outputVisibility(state, run);
      if (visibility === "shown") {
        const source = { id: run.id, name: runLabel(run), isOver: run.outcome !== undefined };
        unfinished = this.#print(source, size) || unfinished;
      } else if (visibility === "dropped") {
        this.outputOf(run.id).clear();
      } else if (!run.isExample) {
        heldLines += this.outputOf(run.id).lineCount;
      }
    }
    for (const output of this.#outputs.values()) output.trim();
    this.#repeatFailure(runs.filter((run) => run.isExample));
    return { unfinished, heldLines };
  }

  /** Prints a source's whole lines. Returns its unfinished line for the footer, or else "". */
  #print({ id, name, isOver }: OutputSource, { columns, rows }: TerminalSize): string {
    const output = this.outputOf(id);
    if (this.status.isSuspended) return "";
    const width = Math.max(columns - `${name}: `.length, 1);
    const { lines, unfinished } = output.take({ isOver, width });
    if (lines !== "") {
      if (output !== this.#lastPrinted?.output) this.#printHeading(output, name);
      this.status.print(lines);
      this.#lastPrinted!.height += countLines(lines);
    }
    // Long output gets a closing divider, since its heading may have scrolled away.
    if (isOver && output === this.#lastPrinted?.output && this.#lastPrinted.height > rows / 2) {
      this.#printDivider(`end of ${name}`);
      this.#lastPrinted.height = 0;
    }
    return unfinished === "" ? "" : `${paint("dim", `${name}:`)} ${unfinished}`;
  }

  /** Repeats the end of a failing example's output, if a passing example has printed below it. */
  #repeatFailure(examples: readonly Run[]): void {
    if (examples.some(({ outcome }) => !outcome)) return;
    const lastExample = examples.find(({ id }) => this.outputOf(id) === this.#lastPrinted?.output);
    if (!lastExample || hasFailed(lastExample)) return;
    const buried = examples.find((run) => hasFailed(run) && this.outputOf(run.id).lastShown !== "");
    if (!buried) return;
    const output = this.outputOf(buried.id);
    this.#printHeading(output, `${runLabel(buried)}, repeated`);
    this.status.print(output.lastShown);
  }

  #printHeading(output: RunOutput, name: string): void {
    this.#printDivider(name);
    this.#lastPrinted = { output, height: 0 };
  }

  #printDivider(text: string): void {
    this.status.print(`${paint("dim", `── ${text} ──`)}\n`);
  }
}

function runLabel({ name, part }: Run): string {
  return `${name}, part ${part}`;
}
