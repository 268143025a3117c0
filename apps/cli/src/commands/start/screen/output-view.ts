import { paint, type Status } from "@aoc-workbench/terminal";
import { outputVisibility } from "../state/runs.ts";
import { hasFailed, type Run, type State } from "../state/state.ts";
import type { TerminalSize } from "./footer.ts";
import { countLines, RunOutput } from "./run-output.ts";

/** The id under which the day's output is kept while it loads. */
export const LOADING_ID = "loading";

interface PendingOutput {
  /** The end of a line that is still being written, after its run's name. */
  unfinished: string;
  /** The number of hidden lines in the input's output. */
  heldLines: number;
}

/** Prints each run's output above the footer, under a heading, if the state says that it is shown. */
export class OutputView {
  #outputs = new Map<string, RunOutput>();
  /** The output that was printed last, and how many lines it has taken. */
  #latest: { readonly output: RunOutput; height: number } | undefined;

  constructor(private readonly status: Status) {}

  outputOf(id: string): RunOutput {
    if (!this.#outputs.has(id)) this.#outputs.set(id, new RunOutput());
    return this.#outputs.get(id)!;
  }

  /** Drops the output from before a save. A divider marks where that output ends on the screen. */
  clear(): void {
    if (this.#latest) this.#printDivider(`saved at ${new Date().toTimeString().slice(0, 8)}`);
    this.#latest = undefined;
    this.#outputs = new Map();
  }

  show(state: State, size: TerminalSize): PendingOutput {
    const { runs = [] } = state;
    const isLoaded = state.runs !== undefined || state.loadError !== undefined;
    const pending = {
      unfinished: this.#showRun(LOADING_ID, LOADING_ID, isLoaded, size),
      heldLines: 0,
    };
    for (const run of runs) {
      const visibility = outputVisibility(state, run);
      if (visibility === "dropped") this.outputOf(run.id).clear();
      else if (visibility === "shown")
        pending.unfinished =
          this.#showRun(run.id, runLabel(run), !!run.outcome, size) || pending.unfinished;
      else if (!run.isExample) pending.heldLines += this.outputOf(run.id).lines;
    }
    for (const output of this.#outputs.values()) output.trim();
    this.#repeatFailure(runs.filter((run) => run.isExample));
    return pending;
  }

  #showRun(id: string, name: string, isOver: boolean, { columns, rows }: TerminalSize): string {
    const output = this.outputOf(id);
    if (this.status.isSuspended) return "";
    const { lines, unfinished } = output.take(isOver, Math.max(columns - name.length - 2, 1));
    if (lines !== "") {
      if (output !== this.#latest?.output) this.#printHeading(output, name);
      this.status.print(lines);
      this.#latest!.height += countLines(lines);
    }
    // Long output gets a closing divider, since its heading may have scrolled away.
    if (isOver && output === this.#latest?.output && this.#latest.height > rows / 2) {
      this.#printDivider(`end of ${name}`);
      this.#latest.height = 0;
    }
    return unfinished && `${paint("dim", `${name}:`)} ${unfinished}`;
  }

  /** Prints the end of a failing example's output again, since passing examples may have buried it. */
  #repeatFailure(examples: readonly Run[]): void {
    const latest = examples.find(({ id }) => this.outputOf(id) === this.#latest?.output);
    const failing = examples.find(
      (run) => hasFailed(run) && this.outputOf(run.id).lastShown !== "",
    );
    if (!latest || hasFailed(latest) || !failing || examples.some(({ outcome }) => !outcome))
      return;
    this.#printHeading(this.outputOf(failing.id), `${runLabel(failing)}, again`);
    this.status.print(this.outputOf(failing.id).lastShown);
  }

  #printHeading(output: RunOutput, name: string): void {
    this.#printDivider(name);
    this.#latest = { output, height: 0 };
  }

  #printDivider(text: string): void {
    this.status.print(`${paint("dim", `── ${text} ──`)}\n`);
  }
}

function runLabel({ name, part }: Run): string {
  return `${name}, part ${part}`;
}
