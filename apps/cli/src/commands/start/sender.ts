import type { PartNumber } from "@aoc-workbench/core/host";
import { loadStoredInput } from "@aoc-workbench/runner";
import { lostGuesses } from "@aoc-workbench/store";
import { sendGuess } from "../../sending/send.ts";
import type { SessionContext } from "./context.ts";
import type { PuzzleFetcher } from "./puzzle-fetcher.ts";
import { nextStep } from "./state/sending.ts";
import { inputRunOf } from "./state/state.ts";

/** Starts a request when the state says to send, and aborts it if that changes before the answer is sent. */
export class Sender {
  readonly #session: SessionContext;
  readonly #fetcher: PuzzleFetcher;
  #request: AbortController | undefined;

  constructor(session: SessionContext, fetcher: PuzzleFetcher) {
    this.#session = session;
    this.#fetcher = fetcher;
  }

  sync(): void {
    const { state } = this.#session;
    const step = nextStep(state);
    if (step?.kind === "send" && !this.#request) {
      this.#request = new AbortController();
      void this.#send(step.part, step.answer, this.#request);
    } else if (step?.kind !== "send" && !state.awaitsReply) this.#request?.abort();
  }

  async #send(part: PartNumber, answer: string, request: AbortController): Promise<void> {
    const session = this.#session;
    const { day, connection, report } = session;
    const { signal } = request;
    let isPageOutdated = false;
    try {
      const input = inputRunOf(session.state, part)?.job?.input ?? (await loadStoredInput(day));
      const reply = await sendGuess(
        connection,
        { part, answer, input, isTyped: false },
        {
          signal,
          guard: (history) => session.set({ history }),
          onThrottle: (throttledUntil) => session.set({ throttledUntil }),
          beforeSend() {
            session.checkFiles();
            if (report.status.isClosed) request.abort();
            signal.throwIfAborted();
            session.dispatch({ kind: "sent" });
          },
        },
      );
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
      lostGuesses(session.state.history).some((guess) => guess.answer === answer);
    if (isPageOutdated || isReplyLost) this.#fetcher.fetch(true);
    this.#request = undefined;
    session.set({ awaitsReply: false });
  }
}
