import { setTimeout as sleep } from "node:timers/promises";
import { loadStoredInput } from "@aoc-workbench/runner";
import { type PuzzlePage, readCachedPage } from "@aoc-workbench/site";
import { lostSubmissions } from "@aoc-workbench/store";
import { paint } from "@aoc-workbench/terminal";
import { hasToken } from "../../online/connection.ts";
import { ensureInput } from "../../online/input.ts";
import { loadPage, updateTitle } from "../../online/page.ts";
import { renderParts } from "../../online/page-text.ts";
import { resolveLostGuesses } from "../../submitting/lost-submissions.ts";
import type { Session } from "./session.ts";

/** A new part waits this long at most for its example to run, whose output would push it off the screen. */
const MAX_EXAMPLE_WAIT_MS = 1000;

/** Fetches the puzzle and the input, and shows each part as it arrives. */
export class PuzzleFetcher {
  #queue: Promise<void> = Promise.resolve();
  #queued = 0;
  #shownParts = 0;

  constructor(private readonly session: Session) {}

  /** Queues a fetch. With `refresh`, even a cached page that has both parts is fetched again. */
  fetch(refresh = false): void {
    const session = this.session;
    const showError = (error: Error): void =>
      session.report.status.error(`${error.message} r tries again.`);
    this.#queued++;
    session.set({ page: "fetching" });
    this.#queue = this.#queue.then(async () => {
      const isFresh = await this.#fetchPage(refresh).catch(showError);
      if (--this.#queued === 0) session.set({ page: isFresh ? "idle" : "failed" });
      await this.#fetchInput().catch(showError);
    });
  }

  async #fetchPage(refresh: boolean): Promise<boolean> {
    const { report, project, day } = this.session;
    // The cached page comes first, so that a send need not wait for the site.
    await this.#searchPage(await readCachedPage(project, day));
    const latest = await this.#loadLatestPage(refresh).catch((error: Error) => ({
      page: undefined,
      error,
    }));
    const page = latest.page ?? (await readCachedPage(project, day));
    await this.#searchPage(page);
    if (page) await this.#showNewParts(page);
    if (latest.error)
      report.status[page ? "warn" : "error"](`${latest.error.message} r tries again.`);
    return latest.error === undefined;
  }

  async #loadLatestPage(refresh: boolean): Promise<{ page?: PuzzlePage; error?: Error }> {
    const { day, connection, state } = this.session;
    if (!hasToken()) return {};
    await connection.waitForUnlock();
    if (lostSubmissions(state.history).length === 0) return loadPage(connection, refresh);
    await resolveLostGuesses(connection, await loadStoredInput(day));
    return {};
  }

  /** Stores what the day still lacks: its title and, through the reload, an example for each part. */
  async #searchPage(page: PuzzlePage | undefined): Promise<void> {
    const session = this.session;
    try {
      if (page) updateTitle(session.connection, page);
    } catch (error) {
      session.warnOnce((error as Error).message);
    }
    await session.reload();
    if (page) session.set({ partsSearched: page.parts.length });
  }

  async #showNewParts(page: PuzzlePage): Promise<void> {
    const session = this.session;
    if (page.parts.length <= this.#shownParts) return;
    const text = (await renderParts(page)).slice(this.#shownParts).join("\n\n");
    const isExampleRunning = (): boolean =>
      !!session.state.runs?.some((run) => run.isExample && !run.outcome);
    for (const end = Date.now() + MAX_EXAMPLE_WAIT_MS; isExampleRunning() && Date.now() < end; )
      await sleep(10);
    session.screen.draw(session.state);
    const hint = session.screen.fits(text, session.state)
      ? ""
      : paint("dim", "\n\nr opens the puzzle at the part to solve.");
    session.report.line(`${this.#shownParts > 0 ? "\n" : ""}${text}${hint}`);
    this.#shownParts = page.parts.length;
  }

  async #fetchInput(): Promise<void> {
    const { day, report, connection } = this.session;
    if (hasToken() && !(await loadStoredInput(day)))
      report.line(await ensureInput(connection, true));
  }
}
