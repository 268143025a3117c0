import { setTimeout as sleep } from "node:timers/promises";
import { loadStoredInput } from "@aoc-workbench/runner";
import { type PuzzlePage, readCachedPage } from "@aoc-workbench/site";
import { lostSubmissions } from "@aoc-workbench/store";
import { paint } from "@aoc-workbench/terminal";
import { hasToken } from "../../online/connection.ts";
import { ensureInput } from "../../online/input.ts";
import { loadPage, updateTitle } from "../../online/page.ts";
import { renderParts } from "../../online/page-text.ts";
import { resolveLostSubmissions } from "../../submitting/lost-submissions.ts";
import type { Session } from "./session.ts";

/** A new part's text waits this long for the examples, whose output would push it off screen. */
const MAX_EXAMPLE_WAIT_MS = 1000;
const EXAMPLE_POLL_MS = 10;

interface FetchOptions {
  /** Fetches even a cached page that has both parts. */
  readonly refresh?: boolean;
}

/** Fetches the puzzle and the input, and shows each part as it arrives. */
export class PuzzleFetcher {
  /** Fetches run one after another. */
  #queue: Promise<void> = Promise.resolve();
  #queuedCount = 0;
  #shownParts = 0;

  constructor(private readonly session: Session) {}

  /** Queues a fetch of the page, and of the input if none is stored. */
  fetch(options: FetchOptions = {}): void {
    const { session } = this;
    const showError = (error: Error): void => session.report.status.error(withRetryHint(error));
    this.#queuedCount++;
    session.set({ pageStatus: "fetching" });
    this.#queue = this.#queue.then(async () => {
      const hasSucceeded = await this.#fetchPage(options).catch(showError);
      this.#queuedCount--;
      if (this.#queuedCount === 0) session.set({ pageStatus: hasSucceeded ? "idle" : "failed" });
      await this.#fetchInput().catch(showError);
    });
  }

  /** Returns whether it succeeded. If not, the cached page is used. */
  async #fetchPage(options: FetchOptions): Promise<boolean> {
    const { report, project, day } = this.session;
    // The cached page comes first, so that a submission need not wait for the site.
    await this.#takeFromPage(await readCachedPage(project, day));

    const latest = await this.#loadLatestPage(options);
    const page = latest.page ?? (await readCachedPage(project, day));
    await this.#takeFromPage(page);
    if (page) await this.#showNewParts(page);

    if (latest.error === undefined) return true;
    if (page) report.status.warn(withRetryHint(latest.error));
    else report.status.error(withRetryHint(latest.error));
    return false;
  }

  /** Where this returns no page, the cached one is the latest. */
  async #loadLatestPage(options: FetchOptions): Promise<{ page?: PuzzlePage; error?: Error }> {
    const { day, connection, state } = this.session;
    try {
      if (!hasToken()) return {};
      await connection.waitForUnlock();
      if (lostSubmissions(state.history).length === 0) return await loadPage(connection, options);
      // This fetches and caches the page too.
      await resolveLostSubmissions(connection, await loadStoredInput(day));
      return {};
    } catch (error) {
      return { error: error as Error };
    }
  }

  /** Stores what the day still lacks: its title and, through the reload, its page examples. */
  async #takeFromPage(page: PuzzlePage | undefined): Promise<void> {
    const { session } = this;
    try {
      if (page) updateTitle(session.connection, page);
    } catch (error) {
      session.warnOnce((error as Error).message);
    }
    await session.reload();
    if (page) session.set({ partsSearched: page.parts.length });
  }

  async #showNewParts(page: PuzzlePage): Promise<void> {
    const { session } = this;
    if (page.parts.length <= this.#shownParts) return;
    const parts = await renderParts(page);
    const text = parts.slice(this.#shownParts).join("\n\n");
    await this.#waitForExamples();
    // Drawing prints the examples' output now, so that the puzzle comes below it.
    session.screen.draw(session.state);

    const gap = this.#shownParts > 0 ? "\n" : "";
    const fits = session.screen.fits(text, session.state);
    const hint = fits ? "" : paint("dim", "\n\nr opens the puzzle at the part to solve.");
    session.report.line(gap + text + hint);
    this.#shownParts = page.parts.length;
  }

  async #waitForExamples(): Promise<void> {
    const deadline = Date.now() + MAX_EXAMPLE_WAIT_MS;
    while (Date.now() < deadline) {
      const { runs = [] } = this.session.state;
      if (!runs.some((run) => run.isExample && !run.outcome)) return;
      await sleep(EXAMPLE_POLL_MS);
    }
  }

  async #fetchInput(): Promise<void> {
    const { day, report, connection } = this.session;
    if (!hasToken() || (await loadStoredInput(day))) return;
    report.line(await ensureInput(connection, { waitsForUnlock: true }));
  }
}

function withRetryHint({ message }: Error): string {
  return `${message} r tries again.`;
}
