import type { PartNumber } from "@aoc-workbench/core/host";
import { loadStoredInput } from "@aoc-workbench/runner";
import type { SubmissionReply } from "@aoc-workbench/site";
import { lostSubmissions } from "@aoc-workbench/store";
import { sendAndRecord } from "../../submitting/send.ts";
import type { PuzzleFetcher } from "./puzzle-fetcher.ts";
import type { Session } from "./session.ts";
import { inputRunOf } from "./state/state.ts";
import { nextStep } from "./state/submission.ts";

/**
 * Makes the request for a submission. A request first waits for the lock, the throttle and the
 * connection. If the state stops saying "send" in that time, it is aborted and nothing leaves.
 */
export class Submitter {
  /** Aborts the request that is under way, if there is one. */
  #request: AbortController | undefined;

  constructor(
    private readonly session: Session,
    private readonly fetcher: PuzzleFetcher,
  ) {}

  /** Starts or aborts the request, to match the state. */
  sync(): void {
    const { state } = this.session;
    const step = nextStep(state);
    if (step?.kind !== "send") {
      // An answer that has left can't be called back, and its reply is still wanted.
      if (!state.awaitsReply) this.#request?.abort();
      return;
    }
    if (this.#request) return;
    this.#request = new AbortController();
    void this.#submit(step.part, step.answer, this.#request);
  }

  async #submit(part: PartNumber, answer: string, request: AbortController): Promise<void> {
    const { session } = this;
    let reply: SubmissionReply | undefined;
    try {
      reply = await this.#send(part, answer, request);
    } catch (error) {
      if (!request.signal.aborted) this.#reportFailure(error as Error);
    }
    await session.reload();

    const { awaitsReply, history } = session.state;
    const isReplyLost =
      awaitsReply && lostSubmissions(history).some((lost) => lost.answer === answer);
    // The page tells whether a lost submission was right, or the part was solved in a browser.
    if (isReplyLost || reply?.kind === "wrong-level") this.fetcher.fetch({ refresh: true });
    this.#request = undefined;
    session.set({ awaitsReply: false });
  }

  async #send(
    part: PartNumber,
    answer: string,
    request: AbortController,
  ): Promise<SubmissionReply> {
    const { session } = this;
    const { day, connection, report } = session;
    const input = inputRunOf(session.state, part)?.job?.input ?? (await loadStoredInput(day));
    const submission = { part, answer, input, isTyped: false };
    return sendAndRecord(connection, submission, {
      signal: request.signal,
      // If the latest history rules the answer out, the new state makes `sync` abort the request.
      guard: (history) => session.set({ history }),
      onThrottle: (throttledUntil) => session.set({ throttledUntil }),
      beforeSend() {
        // This is the last moment at which a save, or quitting, can stop the answer.
        session.scheduler?.checkFiles();
        if (report.status.isClosed) request.abort();
        request.signal.throwIfAborted();
        session.set({ submission: undefined, awaitsReply: true });
      },
    });
  }

  #reportFailure(error: Error): void {
    const { session } = this;
    session.report.status.error(error.message);
    // Once the answer has left, a submission in the state is a newer one, which must stay.
    if (!session.state.awaitsReply) session.set({ submission: undefined });
  }
}
