import { readLetters } from "@aoc-workbench/core";
import { isSameAnswer, type Job } from "@aoc-workbench/core/host";
import {
  type AnswerHistory,
  type Feedback,
  findFeedback,
  submissionText,
} from "@aoc-workbench/store";
import { summarizeAnswer } from "@aoc-workbench/terminal";
import { describeMismatch, describeRejection } from "./reasons.ts";

export interface Verdict {
  /** An answer is `unchecked` if there is none to compare it with. */
  readonly status: "passed" | "failed" | "unchecked" | "unsolved";
  readonly expected: string | undefined;
  /** Why the answer is wrong. */
  readonly reason?: string;
  /** What the site has said about the answer. */
  readonly feedback?: Feedback;
}

/** Judges an answer by what the site has said about it, or else by what the job expects. */
export function judgeAnswer(job: Job, answer: string | null, history?: AnswerHistory): Verdict {
  const { part, expected } = job;
  if (answer === null) return { status: "unsolved", expected };
  const feedback = history && findFeedback(history, part, answer);
  switch (feedback?.kind) {
    case "accepted":
      return { status: "passed", expected: expected ?? submissionText(answer), feedback };
    case "differs": {
      const reason = describeMismatch(feedback.accepted, readLetters(answer) ?? answer);
      return { status: "failed", expected: feedback.accepted, reason, feedback };
    }
    case "repeated":
    case "out-of-range": {
      const rejection = describeRejection(feedback);
      const reason = `${summarizeAnswer(answer)} is known to be wrong: ${rejection}`;
      return { status: "failed", expected, reason, feedback };
    }
  }
  if (expected === undefined) return { status: "unchecked", expected };
  if (isSameAnswer(answer, expected)) return { status: "passed", expected };
  return judgeFailure(job, describeMismatch(expected, answer));
}

/** Judges a run that threw, or gave another answer than its job expects. */
export function judgeFailure(job: Job, reason?: string): Verdict {
  return { status: "failed", expected: job.expected, reason };
}
