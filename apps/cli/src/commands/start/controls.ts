import { exampleCandidates, hasToken } from "@aoc-workbench/site";
import { lostGuesses, storeExample } from "@aoc-workbench/store";
import { ESCAPE, onKeys, showInPager } from "@aoc-workbench/terminal";
import { readCachedPage } from "../../online/page.ts";
import { renderPage } from "../../online/page-text.ts";
import type { MorningContext } from "./context.ts";
import type { PuzzleFetcher } from "./puzzle.ts";
import { pick } from "./state/picker.ts";
import { firstUnsolved, partToPick } from "./state/state.ts";

const MOST_KEYS_AT_ONCE = 4;
const NO_PAGE = "The puzzle's page is not here yet. With a session token, r fetches it.";

/** Turns keys into events, and does what a key needs beyond a change of state. */
export class Controls {
  readonly #morning: MorningContext;
  readonly #puzzle: PuzzleFetcher;
  #stopListening = (): void => {};
  #quit = (): void => {};
  /** Keys take effect in order, though `e` must read the page first. */
  #queue: Promise<void> = Promise.resolve();

  constructor(morning: MorningContext, puzzle: PuzzleFetcher) {
    this.#morning = morning;
    this.#puzzle = puzzle;
  }

  async untilQuit(): Promise<void> {
    this.#listen();
    await new Promise<void>((resolve) => {
      this.#quit = resolve;
    });
    this.#stopListening();
  }

  #listen(): void {
    const { status } = this.#morning.report;
    this.#stopListening = onKeys(status, (keys) => {
      // Escape only ever holds back, so it counts wherever it stands.
      if (keys.length > 1 && keys.includes(ESCAPE)) this.#morning.dispatch({ kind: "key", key: ESCAPE });
      if (isPaste(keys))
        return this.#morning.set({ notice: "Pasted text is ignored. Press one key at a time." });
      for (const key of keys) {
        if (key === "q") return this.#quit();
        this.#queue = this.#queue
          .then(() => this.#press(key))
          .catch((error: Error) => status.error(error.message));
      }
    });
  }

  async #press(key: string): Promise<void> {
    const morning = this.#morning;
    if (morning.state.picker) {
      const { picker, example } = pick(morning.state.picker, key);
      morning.set({ picker });
      if (example === undefined) return;
      await storeExample(morning.project, morning.day, example);
      return morning.reload();
    }
    if (key === "s") this.#prepareSend();
    morning.dispatch({ kind: "key", key });
    if (key === "r") await this.#read();
    if (key === "e") await this.#openPicker();
  }

  #prepareSend(): void {
    const morning = this.#morning;
    // A missing token should show now, and not after the wait.
    morning.connection.settings();
    // A save just before the key is meant to be sent, and not to cancel the send.
    morning.checkFiles();
    const { history, page, send, awaitsReply } = morning.state;
    if (lostGuesses(history).length > 0 && page !== "fetching" && !send && !awaitsReply) this.#puzzle.fetch();
  }

  async #read(): Promise<void> {
    const morning = this.#morning;
    const { project, day, report, screen } = morning;
    // It may bring a star that was won in a browser, or an input that couldn't be had before.
    if (hasToken() && morning.state.page !== "fetching")
      this.#puzzle.fetch(firstUnsolved(morning.state) !== undefined);
    const page = await readCachedPage(project, day);
    if (page === undefined) return morning.set({ notice: NO_PAGE });
    const text = await renderPage(page);
    if (screen.fits(text, morning.state) || !(await this.#page(text))) report.line(`\n${text}`);
  }

  async #page(text: string): Promise<boolean> {
    this.#stopListening();
    const wasShown = await this.#morning.report.status.suspendWhile(() => showInPager(`${text}\n`));
    this.#listen();
    return wasShown;
  }

  async #openPicker(): Promise<void> {
    const morning = this.#morning;
    const page = await readCachedPage(morning.project, morning.day);
    if (page === undefined) return morning.set({ notice: NO_PAGE });
    const part = partToPick(morning.state);
    morning.set({ picker: { ...(await exampleCandidates(page, part)), part, from: 0 } });
  }
}

/** A quick hand may bring a few keys at once, but those that send or open the pager must come alone. */
function isPaste(keys: readonly string[]): boolean {
  return (
    keys.length > MOST_KEYS_AT_ONCE ||
    (keys.length > 1 && keys.some((key) => key !== ESCAPE && !/^[empq\d]$/.test(key)))
  );
}
