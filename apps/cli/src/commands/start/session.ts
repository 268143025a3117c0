import { type DayPlugin, type HostOptions, loadStoredInput, type Project } from "@aoc-workbench/runner";
import { findBlocks, readCachedPage, readHistory } from "@aoc-workbench/site";
import { countStars, storedPath } from "@aoc-workbench/store";
import type { Report } from "@aoc-workbench/terminal";
import type { Connection } from "../../online/connection.ts";
import { keepExamples } from "../../online/page.ts";
import { FileWatcher } from "../../watching/file-watcher.ts";
import { rerunOnChange } from "../../watching/rerun.ts";
import type { SessionContext } from "./context.ts";
import { Controls } from "./controls.ts";
import { PuzzleFetcher } from "./puzzle-fetcher.ts";
import { Round } from "./round.ts";
import type { Screen } from "./screen/screen.ts";
import { Sender } from "./sender.ts";
import { initialState, type State } from "./state/state.ts";
import { type Event, type StatePatch, update } from "./state/update.ts";

const TICK_MS = 100;

/** Holds the state of `aoc start`. After each event, it syncs the runs, the sender and the screen with it. */
export class Session implements SessionContext {
  readonly day: DayPlugin;
  readonly project: Project;
  readonly connection: Connection;
  readonly report: Report;
  readonly screen: Screen;
  state: State;
  readonly #options: HostOptions;
  readonly #fetcher = new PuzzleFetcher(this);
  readonly #sender = new Sender(this, this.#fetcher);
  #round: Round | undefined;
  #reloading: Promise<void> = Promise.resolve();
  #lastWarning: string | undefined;

  constructor(day: DayPlugin, options: HostOptions, connection: Connection, screen: Screen) {
    this.day = day;
    this.project = options.project;
    this.connection = connection;
    this.report = connection.report;
    this.screen = screen;
    this.state = initialState(day, Date.now());
    this.#options = options;
  }

  async runUntilQuit(): Promise<void> {
    await this.reload();
    if (this.state.page !== "fetching") this.#fetcher.fetch();
    void this.#watchStore();
    void rerunOnChange(this.day, this.#options, (host, watcher) => {
      this.#round = new Round(host, watcher, this);
      return this.#round.run();
    });
    setInterval(() => this.set({}), TICK_MS);
    await new Controls(this, this.#fetcher).runUntilQuit();
    this.screen.close(this.state);
  }

  dispatch(event: Event): void {
    const before = this.state;
    this.state = update({ ...before, now: Date.now() }, event);
    const { history, partsSearched } = this.state;
    if (countStars(history) > countStars(before.history) && partsSearched < 2) this.#fetcher.fetch();
    this.#round?.sync();
    this.#sender.sync();
    this.screen.drawSoon(() => this.state);
  }

  set(patch: StatePatch): void {
    this.dispatch({ kind: "patch", patch });
  }

  /** Reloads are queued, so that an older one can't overwrite a newer one. */
  reload(): Promise<void> {
    this.#reloading = this.#reloading.then(async () => {
      await this.#readStore().catch(({ message }: Error) => this.warnOnce(message));
      await this.#round?.plan();
    });
    return this.#reloading;
  }

  warnOnce(message: string): void {
    if (message !== this.#lastWarning) this.report.status.warn(message);
    this.#lastWarning = message;
  }

  checkFiles(): void {
    this.#round?.checkFiles();
  }

  async #readStore(): Promise<void> {
    const { project, day } = this;
    // An unreadable input is ignored here, because its run reports the error.
    const history = await readHistory(project, day, await loadStoredInput(day).catch(() => undefined));
    const page = await readCachedPage(project, day);
    const blocks = page ? await findBlocks(page) : [];
    this.set({ history, partsOnPage: page?.parts.length ?? 0, blocks });
    if (page) await keepExamples(this.connection, page);
  }

  /** Reloads whenever a stored file changes, since another command may submit or fetch the page. */
  async #watchStore(): Promise<never> {
    for (;;) {
      const watcher = new FileWatcher();
      for (const kind of ["answers.json", "examples.json", "html"] as const)
        watcher.add(storedPath(this.project, this.day, kind));
      await this.reload();
      await watcher.changed;
    }
  }
}
