import { paint, type Status } from "@aoc-workbench/terminal";
import { printingOf } from "../state/runs.ts";
import { hasFailed, type Run, type State } from "../state/state.ts";
import type { Window } from "./foot.ts";
import { countLines, Printout } from "./printout.ts";

/** Stands for a run's id, for what the day prints while it loads. */
export const LOADING = "loading";

interface Unshown {
  /** The end of a line that is still being written, with its run's name. */
  unfinished: string;
  /** How much of the input's printing is held back. */
  heldLines: number;
}

/** Shows the runs' printing above the foot, each under a line that names it, as far as the state lets it through. */
export class Printing {
  readonly #status: Status;
  #printouts = new Map<string, Printout>();
  /** The printing that is lowest on the screen. */
  #latest: { readonly printout: Printout; height: number } | undefined;

  constructor(status: Status) {
    this.#status = status;
  }

  of(id: string): Printout {
    if (!this.#printouts.has(id)) this.#printouts.set(id, new Printout());
    return this.#printouts.get(id)!;
  }

  /** Forgets what an older source has printed. A line below that keeps it from passing for the new one's. */
  clear(): void {
    if (this.#latest) this.#rule(`saved at ${new Date().toTimeString().slice(0, 8)}`);
    this.#latest = undefined;
    this.#printouts = new Map();
  }

  show(state: State, window: Window): Unshown {
    const { runs = [] } = state;
    const isLoaded = state.runs !== undefined || state.loadFailure !== undefined;
    const unshown = { unfinished: this.#showRun(LOADING, LOADING, isLoaded, window), heldLines: 0 };
    for (const run of runs) {
      const printing = printingOf(state, run);
      if (printing === "dropped") this.of(run.id).clear();
      else if (printing === "shown")
        unshown.unfinished = this.#showRun(run.id, nameOf(run), !!run.outcome, window) || unshown.unfinished;
      else if (!run.isExample) unshown.heldLines += this.of(run.id).lines;
    }
    for (const printout of this.#printouts.values()) printout.trim();
    this.#repeatFailure(runs.filter((run) => run.isExample));
    return unshown;
  }

  #showRun(id: string, name: string, isOver: boolean, { columns, rows }: Window): string {
    const printout = this.of(id);
    if (this.#status.isSuspended) return "";
    const { lines, unfinished } = printout.take(isOver, Math.max(columns - name.length - 2, 1));
    if (lines !== "") {
      if (printout !== this.#latest?.printout) this.#begin(printout, name);
      this.#status.print(lines);
      this.#latest!.height += countLines(lines);
    }
    // The line that names it may have scrolled away.
    if (isOver && printout === this.#latest?.printout && this.#latest.height > rows / 2) {
      this.#rule(`end of ${name}`);
      this.#latest.height = 0;
    }
    return unfinished && `${paint("dim", `${name}:`)} ${unfinished}`;
  }

  /** The examples that pass may have buried the trace of the one that fails, so its end is shown again. */
  #repeatFailure(examples: readonly Run[]): void {
    const latest = examples.find(({ id }) => this.of(id) === this.#latest?.printout);
    const failing = examples.find((run) => hasFailed(run) && this.of(run.id).lastShown !== "");
    if (!latest || hasFailed(latest) || !failing || examples.some(({ outcome }) => !outcome)) return;
    this.#begin(this.of(failing.id), `${nameOf(failing)}, again`);
    this.#status.print(this.of(failing.id).lastShown);
  }

  #begin(printout: Printout, name: string): void {
    this.#rule(name);
    this.#latest = { printout, height: 0 };
  }

  #rule(text: string): void {
    this.#status.print(`${paint("dim", `── ${text} ──`)}\n`);
  }
}

function nameOf({ name, part }: Run): string {
  return `${name}, part ${part}`;
}
