import { type DayPlugin, type HostOptions, type Project, storedInput } from "@aoc-workbench/runner";
import { countStars, storedPath } from "@aoc-workbench/store";
import type { Report } from "@aoc-workbench/terminal";
import { readHistory } from "../../judging/history.ts";
import type { Connection } from "../../online/connection.ts";
import { readCachedPage } from "../../online/page.ts";
import { FileWatcher } from "../../watching/file-watcher.ts";
import { rerunOnChange } from "../../watching/rerun.ts";
import type { MorningContext } from "./context.ts";
import { Controls } from "./controls.ts";
import { PuzzleFetcher } from "./puzzle.ts";
import { Round } from "./round.ts";
import type { Screen } from "./screen/screen.ts";
import { Sender } from "./sender.ts";
import { firstState, type State } from "./state/state.ts";
import { type Event, type News, update } from "./state/update.ts";

const TICK_MS = 100;

/** Holds the one state. After each event, the runs, the sending and the screen are brought into line with it. */
export class Morning implements MorningContext {
  readonly day: DayPlugin;
  readonly project: Project;
  readonly connection: Connection;
  readonly report: Report;
  readonly screen: Screen;
  state: State;
  readonly #options: HostOptions;
  readonly #puzzle = new PuzzleFetcher(this);
  readonly #sender = new Sender(this, this.#puzzle);
  #round: Round | undefined;
  #reloading: Promise<void> = Promise.resolve();
  #lastWarning: string | undefined;

  constructor(day: DayPlugin, options: HostOptions, connection: Connection, screen: Screen) {
    this.day = day;
    this.project = options.project;
    this.connection = connection;
    this.report = connection.report;
    this.screen = screen;
    this.state = firstState(day, Date.now());
    this.#options = options;
  }

  async runUntilQuit(): Promise<void> {
    await this.reload();
    if (this.state.page !== "fetching") this.#puzzle.fetch();
    void this.#watchStore();
    void rerunOnChange(this.day, this.#options, (host, watcher) => {
      this.#round = new Round(host, watcher, this);
      return this.#round.run();
    });
    setInterval(() => this.set({}), TICK_MS);
    await new Controls(this, this.#puzzle).untilQuit();
    this.screen.leave(this.state);
  }

  dispatch(event: Event): void {
    const before = this.state;
    this.state = update({ ...before, now: Date.now() }, event);
    const { history, partsOnPage } = this.state;
    if (countStars(history) > countStars(before.history) && partsOnPage < 2) this.#puzzle.fetch();
    this.#round?.follow();
    this.#sender.follow();
    this.screen.drawSoon(() => this.state);
  }

  set(news: News): void {
    this.dispatch({ kind: "news", news });
  }

  /** One at a time, so that an older reading can't overtake a newer. */
  reload(): Promise<void> {
    this.#reloading = this.#reloading.then(async () => {
      await this.#readStore().catch(({ message }: Error) => {
        if (message !== this.#lastWarning) this.report.status.warn(message);
        this.#lastWarning = message;
      });
      await this.#round?.plan();
    });
    return this.#reloading;
  }

  checkFiles(): void {
    this.#round?.checkFiles();
  }

  async #readStore(): Promise<void> {
    const { project, day } = this;
    // The input's fault is shown with its run.
    const history = await readHistory(project, day, await storedInput(day).catch(() => undefined));
    this.set({ history, partsOnPage: (await readCachedPage(project, day))?.parts.length ?? 0 });
  }

  /** Another command may submit, or fetch the page. */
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
