import { usageError } from "@aoc-workbench/core/host";
import { type DayPlugin, type HostOptions, type PluginHost, storedInput } from "@aoc-workbench/runner";
import { exampleCandidates, findExamples, hasToken, parsePage, tokenFile } from "@aoc-workbench/site";
import { lockedUntil, readStoredExamples, readStoredPage, stars, storeExample } from "@aoc-workbench/store";
import type { Report } from "@aoc-workbench/terminal";
import type { Connection } from "../../online/connection.ts";
import { ensureInput } from "../../online/input.ts";
import { adoptTitle, puzzlePage } from "../../online/page.ts";
import { knowledgeOf } from "../../solving/knowledge.ts";
import { runRound } from "../../solving/round.ts";
import type { Watched } from "../../solving/watched.ts";
import { watchRounds } from "../../solving/watching.ts";
import { showPage } from "../read/read.ts";
import { submitPuzzle } from "../submit/submit.ts";
import { pickExample } from "./pick-example.ts";
import { Screen } from "./screen.ts";

const TICK_MS = 250;

/** Strings the other commands together: what happens at the start, on a save and on each key. */
export class Morning {
  readonly #day: DayPlugin;
  readonly #options: HostOptions;
  readonly #connection: Connection;
  readonly #report: Report;
  readonly #screen: Screen;
  readonly #quit = new AbortController();
  #watched: Watched | undefined;
  /** Until the page and the input are there, and while a key's work goes on. */
  #isBusy = true;
  #answer: ((key: string) => void) | undefined;

  constructor(day: DayPlugin, options: HostOptions, connection: Connection) {
    this.#day = day;
    this.#options = options;
    this.#connection = connection;
    this.#report = connection.report;
    this.#screen = new Screen(day, connection.report);
  }

  /** Until `q`. */
  async live(): Promise<void> {
    const { signal } = this.#quit;
    if (hasToken(process.env)) await this.#connection.waitForUnlock(this.#day, signal);
    if (signal.aborted) return;
    void this.#occupy(() => this.#gather(0));
    const clock = setInterval(() => this.#screen.draw(), TICK_MS);
    await watchRounds(this.#day, this.#options, (host, watched) => this.#round(host, watched), signal);
    clearInterval(clock);
    this.#report.status.end();
    this.#screen.leave();
  }

  press(key: string, isAlone: boolean): void {
    if (key === "q") this.#quit.abort();
    else if (this.#answer) this.#answer(key);
    else if (!"sre".includes(key) || (key === "s" && !isAlone)) return;
    else if (this.#isBusy) this.#report.status.note(`Still busy. Press ${key} again in a moment.`);
    else
      void this.#occupy(() =>
        key === "s" ? this.#submit() : key === "r" ? this.#gather(0) : this.#pickExample(),
      );
  }

  async #round(host: PluginHost, watched: Watched): Promise<void> {
    this.#watched = watched;
    const report = this.#screen.beginRound(host.plugin);
    await report.attempt(() => this.#countStars());
    await runRound(host, watched, { report, params: {}, part: undefined, strategy: undefined });
    this.#screen.endRound();
  }

  async #occupy(work: () => Promise<void>): Promise<void> {
    this.#isBusy = true;
    await work().catch((error: Error) => this.#report.status.error(error.message));
    this.#isBusy = false;
  }

  /** Shows the puzzle from a part on, and stores what the day still lacks. */
  async #gather(fromPart: number): Promise<void> {
    const [day, report, { project }] = [this.#day, this.#report, this.#options];
    const isOnline = hasToken(process.env);
    if (!isOnline) {
      report.status.note(
        `With a session token, this would also fetch the input and the puzzle, find the example and submit. Put it in AOC_SESSION, or save it as ${tokenFile(process.env)}`,
      );
    }
    // The page comes first, so that the wait between two requests passes while you read.
    if (isOnline || readStoredPage(project, day) !== undefined)
      await report.attempt(() => this.#showPage(fromPart));
    if (isOnline && !(await storedInput(day))) await ensureInput(this.#connection, project, day, false);
  }

  async #showPage(fromPart: number): Promise<void> {
    const [day, { project }] = [this.#day, this.#options];
    const { page, fault } = await puzzlePage(this.#connection, project, day);
    await showPage(page, this.#report, fromPart);
    if (fault && hasToken(process.env)) this.#report.status.warn(fault.message);
    adoptTitle(project, day, page);
    for (const example of await findExamples(page)) {
      const isSettled = readStoredExamples(project, day).some(({ part }) => part === example.part);
      if (!isSettled && example.answer !== null) await storeExample(project, day, example);
    }
    await this.#countStars();
  }

  async #submit(): Promise<void> {
    const before = this.#screen.stars;
    await this.#report.attempt(() =>
      submitPuzzle(this.#day, { ...this.#options, connection: this.#connection }),
    );
    await this.#countStars();
    // The answers' marks have changed.
    this.#watched?.end();
    if (before === 0 && this.#screen.stars === 1) await this.#gather(1);
  }

  async #pickExample(): Promise<void> {
    const [day, { project }] = [this.#day, this.#options];
    const html = readStoredPage(project, day);
    if (html === undefined) throw usageError("There is no page to pick from. With a token, r fetches it.");
    const page = await parsePage(html);
    const part = this.#screen.stars > 0 && page.parts.length > 1 ? 2 : 1;
    const picked = await pickExample(part, await exampleCandidates(page, part), this.#report, (prompt) =>
      this.#ask(prompt),
    );
    if (picked) await storeExample(project, day, picked);
  }

  #ask(prompt: string): Promise<string> {
    this.#screen.prompt = prompt;
    this.#screen.draw();
    this.#screen.endRound();
    return new Promise((resolve) => {
      this.#answer = (key) => {
        this.#answer = this.#screen.prompt = undefined;
        resolve(key);
      };
    });
  }

  async #countStars(): Promise<void> {
    const input = await storedInput(this.#day).catch(() => undefined);
    const known = await knowledgeOf(this.#options.project, this.#day, input);
    this.#screen.stars = stars(known);
    this.#screen.lockedUntil = lockedUntil(known);
  }
}
