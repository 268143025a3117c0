import { type DayPlugin, loadStoredInput, type Project } from "@aoc-workbench/runner";
import { findBlocks, readCachedPage, readHistory } from "@aoc-workbench/site";
import { storedPath } from "@aoc-workbench/store";
import type { Report } from "@aoc-workbench/terminal";
import type { Connection } from "../../online/connection.ts";
import { storePageExamples } from "../../online/page.ts";
import { FileWatcher } from "../../watching/file-watcher.ts";
import { Screen } from "./screen/screen.ts";
import { initialState, type State } from "./state/state.ts";
import { type Event, type StatePatch, update } from "./state/update.ts";

/** What the other parts need of a `Scheduler`, which can't be imported here without a cycle. */
interface CurrentScheduler {
  plan(): Promise<void>;
  checkFiles(): void;
  sync(): void;
}

/** Holds the state of `aoc start`, and keeps it in step with the store. */
export class Session {
  readonly project: Project;
  readonly report: Report;
  readonly screen: Screen;
  state: State;
  /** The scheduler for the source as it is now. Each save brings a new one. */
  scheduler: CurrentScheduler | undefined;
  /** Called after every event, with the state from before it. */
  onChange: (before: State) => void = () => {};
  #reloading: Promise<void> = Promise.resolve();
  #frame: NodeJS.Immediate | undefined;
  #lastWarning: string | undefined;

  constructor(
    readonly day: DayPlugin,
    readonly connection: Connection,
  ) {
    this.project = connection.project;
    this.report = connection.report;
    this.screen = new Screen(this.report);
    this.state = initialState(day, Date.now());
  }

  dispatch(event: Event): void {
    const before = this.state;
    this.state = update({ ...before, now: Date.now() }, event);
    this.onChange(before);
    // Several events share one frame.
    this.#frame ??= setImmediate(() => {
      this.#frame = undefined;
      this.screen.draw(this.state);
    });
  }

  /** Dispatches an event that just replaces some fields. */
  set(patch: StatePatch): void {
    this.dispatch({ kind: "patch", patch });
  }

  /** Reads the stored files, and plans the runs again. */
  reload(): Promise<void> {
    // Reloads are queued, so that an older one can't overwrite a newer one.
    this.#reloading = this.#reloading.then(async () => {
      await this.#readStore().catch(({ message }: Error) => this.warnOnce(message));
      await this.scheduler?.plan();
    });
    return this.#reloading;
  }

  /** Skips a repeat of the last warning, since every reload would meet the same damaged file. */
  warnOnce(message: string): void {
    if (message !== this.#lastWarning) this.report.status.warn(message);
    this.#lastWarning = message;
  }

  /** Reloads whenever a stored file changes, since another command may submit or fetch the page. */
  async watchStore(): Promise<never> {
    for (;;) {
      const watcher = new FileWatcher();
      for (const kind of ["answers.json", "examples.json", "html"] as const) {
        watcher.add(storedPath(this.project, this.day, kind));
      }
      await this.reload();
      await watcher.changed;
    }
  }

  async #readStore(): Promise<void> {
    const { project, day } = this;
    // An unreadable input is ignored here, because its run reports the error.
    const input = await loadStoredInput(day).catch(() => undefined);
    const history = await readHistory(project, day, input);
    const page = await readCachedPage(project, day);
    const blocks = page ? await findBlocks(page) : [];
    this.set({ history, partsOnPage: page?.parts.length ?? 0, blocks });
    if (page) await storePageExamples(this.connection, page);
  }
}
