import { exampleCandidates, readCachedPage } from "@aoc-workbench/site";
import { editExamples, readPageExamples } from "@aoc-workbench/store";
import { ESCAPE, onKeys, showInPager } from "@aoc-workbench/terminal";
import { hasToken } from "../../online/connection.ts";
import { renderParts } from "../../online/page-text.ts";
import type { PuzzleFetcher } from "./puzzle-fetcher.ts";
import type { Session } from "./session.ts";
import { openPicker, type Picker, pick } from "./state/picker.ts";
import { firstUnsolved, partToPick } from "./state/state.ts";
import { hasLostSubmission } from "./state/submission.ts";

/** Fast typing can deliver a few keys at once. More than this many are a paste. */
const MAX_TYPED_KEYS = 4;
/** The keys that may come together. One that submits or opens the pager must come alone. */
const HARMLESS_KEY = /^[adempqt\d]$/;
const PASTE_NOTICE = "Pasted text is ignored. Press one key at a time.";
const NO_PAGE_NOTICE = "The puzzle's page is not here yet. With a session token, r fetches it.";

/** Turns key presses into events, and performs their side effects. */
export class Controls {
  #stopListening = (): void => {};
  #quit = (): void => {};
  /** Keys are queued so that they take effect in order, since some read files first. */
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
      if (keys.length > 1 && keys.includes(ESCAPE)) {
        this.session.dispatch({ kind: "key", key: ESCAPE });
      }
      this.#queue = this.#queue
        .then(() => this.#handleKeys(keys))
        .catch((error: Error) => status.error(error.message));
    });
  }

  async #handleKeys(keys: readonly string[]): Promise<void> {
    const { session } = this;
    const isTyping = (): boolean => session.state.picker?.typed !== undefined;
    const wasTyping = isTyping();
    if (!wasTyping && isPaste(keys)) return session.set({ notice: PASTE_NOTICE });
    for (const key of keys) {
      // An answer may be pasted, but what follows its first line must not act as keys.
      if (wasTyping && !isTyping()) return;
      if (key === "q" && !isTyping()) return this.#quit();
      await this.#handleKey(key);
    }
  }

  async #handleKey(key: string): Promise<void> {
    const { session } = this;
    if (session.state.picker) return this.#handlePickerKey(session.state.picker, key);
    if (key === "s") this.#prepareSubmission();
    session.dispatch({ kind: "key", key });
    if (key === "r") await this.#showPuzzle();
    if (key === "e") await this.#openPicker();
  }

  async #handlePickerKey(current: Picker, key: string): Promise<void> {
    const { session } = this;
    const { picker, edit } = pick(current, key);
    session.set({ picker });
    if (edit === undefined) return;
    await editExamples(session.project, session.day, current.part, edit);
    await session.reload();
  }

  #prepareSubmission(): void {
    const { session } = this;
    // A missing token is reported now, and not after the submission has waited.
    session.connection.assertToken();
    // A save just before the key press belongs to this submission, and must not cancel it.
    session.scheduler?.checkFiles();
    // The page may show that a lost submission was right, which would make this one needless.
    const { state } = session;
    const isBusy = state.pageStatus === "fetching" || state.submission || state.awaitsReply;
    if (hasLostSubmission(state) && !isBusy) this.fetcher.fetch();
  }

  async #showPuzzle(): Promise<void> {
    const { session } = this;
    const { project, day, report, screen } = session;
    // A fetch may bring a star that was won in a browser, or an input whose download failed.
    if (hasToken() && session.state.pageStatus !== "fetching") {
      this.fetcher.fetch({ refresh: firstUnsolved(session.state) !== undefined });
    }
    const page = await readCachedPage(project, day);
    if (page === undefined) return session.set({ notice: NO_PAGE_NOTICE });
    const parts = await renderParts(page);
    const text = parts.join("\n\n");
    if (!screen.fits(text, session.state)) {
      // Not every pager can open at a line, so the part to solve is put first.
      const inOrder = firstUnsolved(session.state) === 2 ? parts.toReversed() : parts;
      const wasShown = await this.#openPager(inOrder.join("\n\n"));
      if (wasShown) return;
    }
    report.line(`\n${text}`);
  }

  /** Returns whether a pager could show the text. */
  async #openPager(text: string): Promise<boolean> {
    this.#stopListening();
    const wasShown = await this.session.report.status.suspendWhile(() => showInPager(`${text}\n`));
    this.#listen();
    return wasShown;
  }

  async #openPicker(): Promise<void> {
    const { session } = this;
    const page = await readCachedPage(session.project, session.day);
    if (page === undefined) return session.set({ notice: NO_PAGE_NOTICE });
    const part = partToPick(session.state);
    const pageExamples = readPageExamples(session.project, session.day);
    const { rows } = session.screen.size;
    const candidates = await exampleCandidates(page, part);
    session.set({ picker: openPicker(candidates, part, pageExamples, rows) });
  }
}

function isPaste(keys: readonly string[]): boolean {
  if (keys.length <= 1) return false;
  const areHarmless = keys.every((key) => key === ESCAPE || HARMLESS_KEY.test(key));
  return keys.length > MAX_TYPED_KEYS || !areHarmless;
}
