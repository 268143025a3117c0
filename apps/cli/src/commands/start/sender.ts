import type { PartNumber } from "@aoc-workbench/core/host";
import { storedInput } from "@aoc-workbench/runner";
import { lostGuesses } from "@aoc-workbench/store";
import { sendGuess } from "../../sending/send.ts";
import type { MorningContext } from "./context.ts";
import type { PuzzleFetcher } from "./puzzle.ts";
import { nextStep } from "./state/sending.ts";
import { inputRunOf } from "./state/state.ts";

/** Keeps a request going for just as long as the state says that its answer is to be sent. */
export class Sender {
  readonly #morning: MorningContext;
  readonly #puzzle: PuzzleFetcher;
  #request: AbortController | undefined;

  constructor(morning: MorningContext, puzzle: PuzzleFetcher) {
    this.#morning = morning;
    this.#puzzle = puzzle;
  }

  follow(): void {
    const { state } = this.#morning;
    const step = nextStep(state);
    if (step?.kind === "send" && !this.#request) {
      this.#request = new AbortController();
      void this.#send(step.part, step.answer, this.#request);
    } else if (step?.kind !== "send" && !state.awaitsReply) this.#request?.abort();
  }

  async #send(part: PartNumber, answer: string, request: AbortController): Promise<void> {
    const morning = this.#morning;
    const { day, connection, report } = morning;
    const { signal } = request;
    let isPageOutdated = false;
    try {
      const input = inputRunOf(morning.state, part)?.job?.input ?? (await storedInput(day));
      const reply = await sendGuess(
        connection,
        { part, answer, input, isTyped: false },
        {
          signal,
          guard: (history) => morning.set({ history }),
          onThrottle: (throttledUntil) => morning.set({ throttledUntil }),
          beforeSend() {
            morning.checkFiles();
            if (report.status.isClosed) request.abort();
            signal.throwIfAborted();
            morning.dispatch({ kind: "left" });
          },
        },
      );
      // The part was probably solved in a browser.
      isPageOutdated = reply.kind === "wrong-level";
    } catch (error) {
      if (!signal.aborted) {
        report.status.error((error as Error).message);
        if (!morning.state.awaitsReply) morning.set({ send: undefined });
      }
    }
    await morning.reload();
    const isReplyLost =
      morning.state.awaitsReply &&
      lostGuesses(morning.state.history).some((guess) => guess.answer === answer);
    if (isPageOutdated || isReplyLost) this.#puzzle.fetch(true);
    this.#request = undefined;
    morning.set({ awaitsReply: false });
  }
}
