/** Runs strategies on one question, and weighs their answers. Shared by `check`, `submit` and watching. */

import { readLetters } from "@aoc-workbench/core";
import { AocError, areSameAnswers, isSameAnswer, type PartNumber } from "@aoc-workbench/core/host";
import type { Input, Job, PluginHost } from "@aoc-workbench/runner";
import { type AnswerHistory, findFeedback, submissionText } from "@aoc-workbench/store";
import { oneLine, paint, type Report, summarizeAnswer } from "@aoc-workbench/terminal";
import { mismatch } from "./answer-line.ts";
import { describeRejection } from "./knowledge.ts";

/** A row of `aoc check --json`. */
export interface Verdict {
  readonly puzzle: string;
  readonly part: PartNumber;
  readonly strategy: string;
  readonly input: Input["source"];
  readonly inputName: string;
  /** `unchecked` where there is an answer, but none to expect. */
  readonly status: "passed" | "failed" | "unchecked" | "unsolved";
  readonly expected: string | null;
  readonly received: string | null;
  readonly letters?: string | undefined;
}

export interface Question extends Job {
  readonly strategies: readonly string[];
  /** What the site has said, which counts for more than `expected`. */
  readonly history?: AnswerHistory;
  readonly timeoutSeconds?: number | undefined;
}

export async function ask(host: PluginHost, question: Question, report: Report): Promise<Verdict[]> {
  const { part, input, strategies, timeoutSeconds } = question;
  const limit = timeoutSeconds === undefined ? {} : { timeoutSeconds };
  const received = new Map<string, string | null | undefined>();
  for (const strategy of strategies) {
    received.set(strategy, undefined);
    // No time is shown here, so the next run's sandbox may boot during this one.
    host.prepare(2);
    const failure = await report.attempt(async () => {
      received.set(strategy, (await host.solve(question, strategy, limit)).answer);
    });
    if (failure?.code === "BAD_INPUT") break;
  }

  const asked = `${input.name}, part ${part}`;
  const disagree = !areSameAnswers([...received.values()].filter((answer) => typeof answer === "string"));
  const verdicts = Array.from(received, ([strategy, answer]): Verdict => {
    const { status, expected = question.expected ?? null, fault } = weigh(question, answer, disagree);
    const label = strategy === "default" ? asked : `${asked}, ${oneLine(strategy)}`;
    if (status === "failed") report.line(`  ${paint("red", "✗")} ${label}: ${fault ?? "failed"}`);
    // A solver's own failure has been reported already.
    if (fault !== undefined)
      report[report.isJson ? "fail" : "record"](
        new AocError("WRONG_ANSWER", fault, { subject: `${host.plugin.name} ${label}` }),
      );
    const row = {
      puzzle: host.plugin.name,
      part,
      input: input.source,
      inputName: input.name,
      expected,
      strategy,
    };
    return { ...row, status, received: answer ?? null, letters: readLetters(answer ?? "") };
  });
  if (verdicts.every(({ status }) => status !== "failed")) report.line(summary(verdicts, asked));
  return verdicts;
}

function weigh(
  { part, history, expected }: Question,
  answer: string | null | undefined,
  disagree: boolean,
): { status: Verdict["status"]; expected?: string; fault?: string } {
  if (answer === undefined) return { status: "failed" };
  if (answer === null) return { status: "unsolved" };
  const feedback = history ? findFeedback(history, part, answer) : ({ kind: "unknown" } as const);
  if (feedback.kind === "accepted") return { status: "passed", expected: expected ?? submissionText(answer) };
  if (feedback.kind === "differs") {
    return {
      status: "failed",
      expected: feedback.accepted,
      fault: mismatch(feedback.accepted, readLetters(answer) ?? answer),
    };
  }
  if (feedback.kind !== "unknown")
    return {
      status: "failed",
      fault: `${summarizeAnswer(answer)} is known to be wrong: ${describeRejection(feedback)}`,
    };
  if (expected !== undefined)
    return isSameAnswer(answer, expected)
      ? { status: "passed" }
      : { status: "failed", fault: mismatch(expected, answer) };
  return disagree
    ? { status: "failed", fault: `the strategies disagree, and this one gives ${summarizeAnswer(answer)}` }
    : { status: "unchecked" };
}

function summary(verdicts: readonly Verdict[], asked: string): string {
  const answered = verdicts.filter(({ received }) => received !== null);
  const [first] = answered;
  if (first === undefined) return paint("dim", `  - ${asked}: not solved yet`);
  const remarks = [
    answered.length > 1 && `${answered.length} strategies`,
    first.status === "unchecked" && "no answer to expect",
  ];
  const remark = remarks.filter(Boolean).join(", ");
  const mark = first.status === "passed" ? paint("green", "✓") : "?";
  return `  ${mark} ${asked}: ${summarizeAnswer(first.received!)}${remark && paint("dim", `  (${remark})`)}`;
}
