import { exampleCandidates, readCachedPage } from "@aoc-workbench/site";
import { editExamples, lostSubmissions, readPageExamples } from "@aoc-workbench/store";
import { ESCAPE, onKeys, showInPager } from "@aoc-workbench/terminal";
import { hasToken } from "../../online/connection.ts";
import { renderParts } from "../../online/page-text.ts";
import type { PuzzleFetcher } from "./puzzle-fetcher.ts";
import type { Session } from "./session.ts";
import { openPicker, pick } from "./state/picker.ts";
import { firstUnsolved, partToPick } from "./state/state.ts";

const MAX_TYPED_KEYS = 4;
const NO_PAGE_NOTICE = "The puzzle's page is not here yet. With a session token, r fetches it.";

/** Turns key presses into events, and performs their side effects. */
export class Controls {
  #stopListening = (): void => {};
  #quit = (): void => {};
  /** Keys are queued so that they take effect in order, since some of them read files first. */
  #queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly fetcher: PuzzleFetcher,
  ) {}

  async runUntilQuit(): Promise<void> {
    this.#listen();
    await new Promise<void>((resolve) => {
      this.#quit = resolve;
    });
    this.#stopListening();
  }

  #listen(): void {
    const { status } = this.session.report;
    this.#stopListening = onKeys(status, (keys) => {
      // Escape can only cancel, so it is safe to obey even inside a paste.
      if (keys.length > 1 && keys.includes(ESCAPE))
        this.session.dispatch({ kind: "key", key: ESCAPE });
      this.#queue = this.#queue
        .then(() => this.#handleKeys(keys))
        .catch((error: Error) => status.error(error.message));
    });
  }

  async #handleKeys(keys: readonly string[]): Promise<void> {
    const session = this.session;
    const isTyping = (): boolean => session.state.picker?.typed !== undefined;
    const wasTyping = isTyping();
    if (!wasTyping && isPaste(keys))
      return session.set({ notice: "Pasted text is ignored. Press one key at a time." });
    for (const key of keys) {
      // An answer may be pasted, but what follows its first line must not act as keys.
      if (wasTyping && !isTyping()) return;
      if (key === "q" && !isTyping()) return this.#quit();
      await this.#handleKey(key);
    }
  }

  async #handleKey(key: string): Promise<void> {
    const session = this.session;
    if (session.state.picker) {
      const { part } = session.state.picker;
      const { picker, edit } = pick(session.state.picker, key);
      session.set({ picker });
      if (edit === undefined) return;
      await editExamples(session.project, session.day, part, edit);
      return session.reload();
    }
    if (key === "s") this.#prepareSend();
    session.dispatch({ kind: "key", key });
    if (key === "r") await this.#showPuzzle();
    if (key === "e") await this.#openPicker();
  }

  #prepareSend(): void {
    const session = this.session;
    // A missing token is reported now, and not after the send has waited.
    session.connection.settings();
    // A save just before the key press belongs to this send, and must not cancel it.
    session.round?.checkFiles();
    const { history, page, send, awaitsReply } = session.state;
    if (lostSubmissions(history).length > 0 && page !== "fetching" && !send && !awaitsReply)
      this.fetcher.fetch();
  }

  async #showPuzzle(): Promise<void> {
    const session = this.session;
    const { project, day, report, screen } = session;
    // A fetch may bring a star that was won in a browser, or an input whose download failed.
    if (hasToken() && session.state.page !== "fetching")
      this.fetcher.fetch(firstUnsolved(session.state) !== undefined);
    const page = await readCachedPage(project, day);
    if (page === undefined) return session.set({ notice: NO_PAGE_NOTICE });
    const parts = await renderParts(page);
    const text = parts.join("\n\n");
    // Not every pager can open at a line, so the part to solve is put first.
    const paged = firstUnsolved(session.state) === 2 ? parts.toReversed().join("\n\n") : text;
    if (screen.fits(text, session.state) || !(await this.#openPager(paged)))
      report.line(`\n${text}`);
  }

  async #openPager(text: string): Promise<boolean> {
    this.#stopListening();
    const wasShown = await this.session.report.status.suspendWhile(() => showInPager(`${text}\n`));
    this.#listen();
    return wasShown;
  }

  async #openPicker(): Promise<void> {
    const session = this.session;
    const page = await readCachedPage(session.project, session.day);
    if (page === undefined) return session.set({ notice: NO_PAGE_NOTICE });
    const part = partToPick(session.state);
    const stored = readPageExamples(session.project, session.day);
    const { rows } = session.screen.size;
    session.set({ picker: openPicker(await exampleCandidates(page, part), part, stored, rows) });
  }
}

/** Fast typing can deliver a few keys at once, but a key that sends or opens the pager must come alone. */
function isPaste(keys: readonly string[]): boolean {
  return (
    keys.length > MAX_TYPED_KEYS ||
    (keys.length > 1 && keys.some((key) => key !== ESCAPE && !/^[adempqt\d]$/.test(key)))
  );
}
