import { setTimeout as sleep } from "node:timers/promises";
import { storedInput } from "@aoc-workbench/runner";
import { findExamples, hasToken, type PuzzlePage } from "@aoc-workbench/site";
import { lostGuesses, readStoredExamples, storeExample } from "@aoc-workbench/store";
import { paint } from "@aoc-workbench/terminal";
import { ensureInput } from "../../online/input.ts";
import { loadPage, readCachedPage, updateTitle } from "../../online/page.ts";
import { renderPage } from "../../online/page-text.ts";
import { resolveLostGuesses } from "../../sending/lost-guesses.ts";
import type { MorningContext } from "./context.ts";

/** A new part is shown after its example's printing, which would push it off the screen, but no later than this. */
const LONGEST_EXAMPLE_WAIT_MS = 1000;

/** Fetches the puzzle and the input, and shows each part as it arrives. */
export class PuzzleFetcher {
  readonly #morning: MorningContext;
  #queue: Promise<void> = Promise.resolve();
  #queued = 0;
  #shownParts = 0;

  constructor(morning: MorningContext) {
    this.#morning = morning;
  }

  /** `isOutdated` fetches even a page that has both parts. */
  fetch(isOutdated = false): void {
    const morning = this.#morning;
    const showError = (error: Error): void => morning.report.status.error(`${error.message} r tries again.`);
    this.#queued++;
    morning.set({ page: "fetching" });
    this.#queue = this.#queue.then(async () => {
      const isFresh = await this.#fetchPage(isOutdated).catch(showError);
      if (--this.#queued === 0) morning.set({ page: isFresh ? "idle" : "failed" });
      // The page comes first, so that the wait between two requests passes while you read.
      await this.#fetchInput().catch(showError);
    });
  }

  async #fetchPage(isOutdated: boolean): Promise<boolean> {
    const { report } = this.#morning;
    const { page, error } = await this.#newestPage(isOutdated);
    try {
      if (page) await this.#adopt(page);
    } finally {
      await this.#morning.reload();
      if (page) await this.#showNewParts(page);
    }
    if (error) report.status[page ? "warn" : "error"](`${error.message} r tries again.`);
    return error === undefined;
  }

  async #newestPage(isOutdated: boolean): Promise<{ page: PuzzlePage | undefined; error?: Error }> {
    const { day, project, connection, state } = this.#morning;
    try {
      if (hasToken()) {
        await connection.waitForUnlock();
        if (lostGuesses(state.history).length === 0) return await loadPage(connection, isOutdated);
        await resolveLostGuesses(connection, await storedInput(day));
      }
    } catch (error) {
      return { page: await readCachedPage(project, day), error: error as Error };
    }
    return { page: await readCachedPage(project, day) };
  }

  /** Stores what the day still lacks: its title, and an example for each part. */
  async #adopt(page: PuzzlePage): Promise<void> {
    const { day, project, connection } = this.#morning;
    updateTitle(connection, page);
    for (const example of await findExamples(page)) {
      const isSettled = readStoredExamples(project, day).some(({ part }) => part === example.part);
      if (!isSettled && example.answer !== null) await storeExample(project, day, example);
    }
  }

  async #showNewParts(page: PuzzlePage): Promise<void> {
    const morning = this.#morning;
    if (page.parts.length <= this.#shownParts) return;
    const text = await renderPage(page, this.#shownParts);
    const isExampleRunning = (): boolean =>
      !!morning.state.runs?.some((run) => run.isExample && !run.outcome);
    for (const end = Date.now() + LONGEST_EXAMPLE_WAIT_MS; isExampleRunning() && Date.now() < end; )
      await sleep(10);
    morning.screen.draw(morning.state);
    const hint = morning.screen.fits(text, morning.state)
      ? ""
      : paint("dim", "\n\nr opens the puzzle at its top.");
    morning.report.line(`${this.#shownParts > 0 ? "\n" : ""}${text}${hint}`);
    this.#shownParts = page.parts.length;
  }

  async #fetchInput(): Promise<void> {
    const { day, report, connection } = this.#morning;
    if (hasToken() && !(await storedInput(day))) report.line(await ensureInput(connection, true));
  }
}
