import type { PuzzleOutline } from "@aoc-workbench/core/host";
import { examplePath, type Observer, type PluginHost } from "@aoc-workbench/runner";
import { runJob } from "../../running/run-job.ts";
import type { FileWatcher } from "../../watching/file-watcher.ts";
import type { MorningContext } from "./context.ts";
import { failure, planRuns } from "./plan.ts";
import { LOADING } from "./screen/printing.ts";
import { detailsOf } from "./screen/rows.ts";
import { dueRuns } from "./state/runs.ts";
import type { Outcome, Run } from "./state/state.ts";
import type { Event } from "./state/update.ts";

/** Runs one version of the source, as the state asks, and tells what happens. After a save it is silent. */
export class Round {
  readonly #host: PluginHost;
  readonly #watcher: FileWatcher;
  readonly #morning: MorningContext;
  readonly #running = new Map<string, { stop: AbortController; done: Promise<void> }>();
  /** The run that last wrote each file. */
  readonly #writers = new Map<string, Run>();
  #puzzle: PuzzleOutline | undefined;
  #isOver = false;

  constructor(host: PluginHost, watcher: FileWatcher, morning: MorningContext) {
    this.#host = host;
    this.#watcher = watcher;
    this.#morning = morning;
    watcher.add(host.plugin.inputPath);
    void watcher.changed.then(() => this.#end());
  }

  /** Resolves once every run has had its turn. */
  async run(): Promise<void> {
    this.#morning.set({ day: this.#host.plugin });
    try {
      this.#puzzle = await this.#host.outline({ observer: this.#observer(LOADING) });
      for (const path of this.#puzzle.examples.map(examplePath)) if (path) this.#watcher.add(path);
    } catch (error) {
      const outcome = failure(error);
      this.#print(LOADING, detailsOf({ outcome }));
      this.#dispatch({ kind: "news", news: { loadFailure: outcome.message } });
    }
    await this.#morning.reload();
    while (this.#running.size > 0) await Promise.all([...this.#running.values()].map(({ done }) => done));
  }

  /** Again whenever the examples from the page may have changed. */
  async plan(): Promise<void> {
    if (this.#puzzle) this.#dispatch({ kind: "planned", runs: await planRuns(this.#host, this.#puzzle) });
  }

  /** Notices a save whose event is still on its way. */
  checkFiles(): void {
    if (this.#watcher.hasChanged()) this.#end();
  }

  /** Stops the runs that the state has dropped, and starts the next that is due. */
  follow(): void {
    const { state } = this.#morning;
    for (const [id, { stop }] of this.#running) if (!state.runs?.some((run) => run.id === id)) stop.abort();
    const [due] = this.#isOver ? [] : dueRuns(state);
    if (due === undefined) return;
    const stop = new AbortController();
    this.#running.set(due.id, { stop, done: this.#solve(due, stop.signal) });
    // This event brings the next one that is due.
    this.#dispatch({ kind: "run", id: due.id, news: { startedAt: state.now } });
  }

  async #solve(run: Run, signal: AbortSignal): Promise<void> {
    const { id, job } = run;
    const onWrite = (path: string): void => this.#noteWrite(run, path);
    const outcome = await runJob(this.#host, job!, { observer: this.#observer(id), signal, onWrite }).then(
      (result): Outcome => (result.error ? failure(result.error) : { kind: "returned", ...result }),
      failure,
    );
    if (this.#running.get(id)?.stop.signal === signal) this.#running.delete(id);
    if (signal.aborted) return;
    this.#print(id, detailsOf({ ...run, outcome }));
    this.#dispatch({ kind: "run", id, news: { outcome } });
  }

  /** Of two runs that write one file at once, either could read the other's and give a wrong answer. */
  #noteWrite(run: Run, path: string): void {
    const other = this.#writers.get(path);
    this.#writers.set(path, run);
    const isSideBySide = other?.part === run.part && other.isExample !== run.isExample;
    if (!isSideBySide || this.#isOver || this.#morning.state.runsInTurn) return;
    this.#end();
    const notice = "The solver writes a file, so the example and the input now run in turn.";
    this.#morning.set({ runsInTurn: true, notice });
  }

  #end(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#watcher.close();
    this.#morning.screen.printing.clear();
    this.#morning.dispatch({ kind: "saved" });
  }

  #dispatch(event: Event): void {
    if (!this.#isOver) this.#morning.dispatch(event);
  }

  #print(id: string, lines: string | undefined): void {
    if (!this.#isOver && lines !== undefined) this.#morning.screen.printing.of(id).addLines(lines);
  }

  #observer(id: string): Observer {
    const { report, screen } = this.#morning;
    const printout = screen.printing.of(id);
    const ignore = (): void => {};
    return {
      begin: ignore,
      end: ignore,
      releaseTerminal: ignore,
      progress: (progress) => this.#dispatch({ kind: "run", id, news: { progress } }),
      print: (text) => printout.add(text),
      note: (text) => report.status.note(text),
      warn: (text) => report.status.warn(text),
    };
  }
}
