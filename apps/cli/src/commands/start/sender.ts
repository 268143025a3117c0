import type { PartNumber } from "@aoc-workbench/core/host";
import { loadStoredInput } from "@aoc-workbench/runner";
import { lostSubmissions } from "@aoc-workbench/store";
import { sendGuess } from "../../submitting/send.ts";
import type { PuzzleFetcher } from "./puzzle-fetcher.ts";
import type { Session } from "./session.ts";
import { nextStep } from "./state/sending.ts";
import { inputRunOf } from "./state/state.ts";

/** Starts a request when the state says to send, and aborts it if that changes before the answer is sent. */
export class Sender {
  #request: AbortController | undefined;

  constructor(
    private readonly session: Session,
    private readonly fetcher: PuzzleFetcher,
  ) {}

  sync(): void {
    const { state } = this.session;
    const step = nextStep(state);
    if (step?.kind === "send" && !this.#request) {
      this.#request = new AbortController();
      void this.#send(step.part, step.answer, this.#request);
    } else if (step?.kind !== "send" && !state.awaitsReply) this.#request?.abort();
  }

  async #send(part: PartNumber, answer: string, request: AbortController): Promise<void> {
    const session = this.session;
    const { day, connection, report } = session;
    const { signal } = request;
    let isPageOutdated = false;
    try {
      const input = inputRunOf(session.state, part)?.job?.input ?? (await loadStoredInput(day));
      const guess = { part, answer, input, isTyped: false };
      const reply = await sendGuess(connection, guess, {
        signal,
        guard: (history) => session.set({ history }),
        onThrottle: (throttledUntil) => session.set({ throttledUntil }),
        beforeSend() {
          session.round?.checkFiles();
          if (report.status.isClosed) request.abort();
          signal.throwIfAborted();
          session.set({ send: undefined, awaitsReply: true });
        },
      });
      // The part was probably solved in a browser.
      isPageOutdated = reply.kind === "wrong-level";
    } catch (error) {
      if (!signal.aborted) {
        report.status.error((error as Error).message);
        if (!session.state.awaitsReply) session.set({ send: undefined });
      }
    }
    await session.reload();
    const isReplyLost =
      session.state.awaitsReply &&
      lostSubmissions(session.state.history).some((guess) => guess.answer === answer);
    if (isPageOutdated || isReplyLost) this.fetcher.fetch(true);
    this.#request = undefined;
    session.set({ awaitsReply: false });
  }
}
