import type { PuzzleOutline } from "@aoc-workbench/core/host";
import type { CallOptions, Observer, PluginHost } from "@aoc-workbench/runner";
import type { FileWatcher } from "../../watching/file-watcher.ts";
import { failedOutcome, planRuns } from "./plan.ts";
import { LOADING_ID } from "./screen/output-view.ts";
import { formatDetails } from "./screen/rows.ts";
import type { Session } from "./session.ts";
import { dueRuns } from "./state/runs.ts";
import type { Outcome, Run } from "./state/state.ts";
import type { Event } from "./state/update.ts";

interface Running {
  readonly stop: AbortController;
  readonly done: Promise<void>;
}

/**
 * Starts the runs of one version of the source, and dispatches their results. A save ends it: it
 * dispatches nothing more, and a new scheduler takes over.
 */
export class Scheduler {
  /** The runs that are under way, by id. */
  readonly #running = new Map<string, Running>();
  /** The run that last wrote each file. */
  readonly #writers = new Map<string, Run>();
  #puzzle: PuzzleOutline | undefined;
  #isOver = false;

  constructor(
    private readonly host: PluginHost,
    private readonly watcher: FileWatcher,
    private readonly session: Session,
  ) {
    watcher.add(host.plugin.inputPath);
    void watcher.changed.then(() => this.#end());
  }

  /** Loads the day, and resolves once all of its runs have finished. */
  async run(): Promise<void> {
    this.session.scheduler = this;
    this.session.set({ day: this.host.plugin });
    await this.#loadDay();
    // The reload calls `plan`, whose event calls `sync`, which starts the first runs.
    await this.session.reload();
    while (this.#running.size > 0) {
      await Promise.all([...this.#running.values()].map(({ done }) => done));
    }
  }

  /** Plans the runs. It is called again whenever the page examples may have changed. */
  async plan(): Promise<void> {
    if (this.#puzzle === undefined) return;
    this.#dispatch({ kind: "planned", runs: await planRuns(this.host, this.#puzzle) });
  }

  /** Looks at the files right now, to catch a save that the watcher has not reported yet. */
  checkFiles(): void {
    if (this.watcher.hasChanged()) this.#end();
  }

  /** Stops the runs that the state has dropped, and starts the next that is due. */
  sync(): void {
    const { state } = this.session;
    for (const [id, { stop }] of this.#running) {
      const isPlanned = state.runs?.some((run) => run.id === id);
      if (!isPlanned) stop.abort();
    }
    if (this.#isOver) return;
    const [due] = dueRuns(state);
    if (due === undefined) return;
    const stop = new AbortController();
    this.#running.set(due.id, { stop, done: this.#solve(due, stop.signal) });
    // This event calls `sync` again, which starts the next run that is due.
    this.#dispatch({ kind: "run", id: due.id, patch: { startedAt: state.now } });
  }

  async #loadDay(): Promise<void> {
    try {
      this.#puzzle = await this.host.outline({ observer: this.#createObserver(LOADING_ID) });
      this.watcher.addExampleFiles(this.#puzzle);
    } catch (error) {
      const outcome = failedOutcome(error);
      this.#print(LOADING_ID, formatDetails({ outcome }));
      this.#dispatch({ kind: "patch", patch: { loadError: outcome.message } });
    }
  }

  async #solve(run: Run, signal: AbortSignal): Promise<void> {
    const { id, job } = run;
    const onFileEvent: CallOptions["onFileEvent"] = (event, end) => {
      this.watcher.follow(event, end);
      if (event.kind === "wrote") this.#recordWrite(run, event.path);
    };
    const options = { observer: this.#createObserver(id), signal, onFileEvent };
    const outcome = await this.host
      .solve(job!, options)
      .then((result): Outcome => ({ kind: "returned", ...result }), failedOutcome);
    // A run that was stopped may have been started anew meanwhile, under the same id.
    if (this.#running.get(id)?.stop.signal === signal) this.#running.delete(id);
    if (signal.aborted) return;
    this.#print(id, formatDetails({ ...run, outcome }));
    this.#dispatch({ kind: "run", id, patch: { outcome } });
  }

  /** Makes the runs take turns if two write one file, since each could read the other's data. */
  #recordWrite(run: Run, path: string): void {
    const other = this.#writers.get(path);
    this.#writers.set(path, run);
    // `dueRuns` starts runs side by side in pairs: a part's example and its input.
    const isConcurrent = other?.part === run.part && other.isExample !== run.isExample;
    if (!isConcurrent || this.#isOver || this.session.state.runsInTurn) return;
    // The results so far can't be trusted, so everything runs again, as after a save.
    this.#end();
    const notice = "The solver writes a file, so the example and the input now run in turn.";
    this.session.set({ runsInTurn: true, notice });
  }

  #end(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.watcher.close();
    this.session.screen.output.clear();
    this.session.dispatch({ kind: "saved" });
  }

  #dispatch(event: Event): void {
    if (!this.#isOver) this.session.dispatch(event);
  }

  #print(id: string, lines: string | undefined): void {
    if (this.#isOver || lines === undefined) return;
    this.session.screen.output.outputOf(id).addLines(lines);
  }

  #createObserver(id: string): Observer {
    const { report, screen } = this.session;
    const output = screen.output.outputOf(id);
    const ignore = (): void => {};
    return {
      begin: ignore,
      end: ignore,
      releaseTerminal: ignore,
      progress: (progress) => this.#dispatch({ kind: "run", id, patch: { progress } }),
      print: (text) => output.add(text),
      note: (text) => report.status.note(text),
      warn: (text) => report.status.warn(text),
    };
  }
}
