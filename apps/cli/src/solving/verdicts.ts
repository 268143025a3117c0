/** Runs strategies on one question, and judges their answers. Shared by `check` and `run --watch`. */
import {
  AocError,
  type ExampleCase,
  isBlank,
  type PartNumber,
  type PuzzleOutline,
} from "@aoc-workbench/core/host";
import { exampleInput, type Input, type Job, type PluginHost } from "@aoc-workbench/runner";
import { oneLine, paint, type Report } from "@aoc-workbench/terminal";
import { cutShort, mismatch } from "./answer-line.ts";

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
}

/** Gives `undefined` for an example that is yet to be filled in. */
export async function exampleJob(
  puzzle: PuzzleOutline,
  { example, part, params, expected }: ExampleCase,
): Promise<Job | undefined> {
  const input = await exampleInput(puzzle, example);
  return isBlank(input.text) && expected === undefined ? undefined : { part, input, params, expected };
}

export async function judge(
  host: PluginHost,
  job: Job,
  strategies: readonly string[],
  report: Report,
): Promise<Verdict[]> {
  const { part, input, expected = null } = job;
  const question = {
    puzzle: host.plugin.name,
    part,
    input: input.source,
    inputName: input.name,
    expected,
  };
  const verdicts: Verdict[] = [];
  for (const strategy of strategies) {
    const failure = await report.attempt(async () => {
      const { answer: received } = await host.solve(job, strategy);
      verdicts.push({ ...question, strategy, status: statusOf(expected, received), received });
    });
    if (failure) verdicts.push({ ...question, strategy, status: "failed", received: null });
    if (failure?.code === "BAD_INPUT") break;
  }

  const answered = verdicts.filter(({ received }) => received !== null);
  const disagree = expected === null && new Set(answered.map(({ received }) => received)).size > 1;
  const judged = verdicts.map(
    (each): Verdict => (disagree && answered.includes(each) ? { ...each, status: "failed" } : each),
  );
  show(judged, `${input.name}, part ${part}`, report);
  return judged;
}

function statusOf(expected: string | null, received: string | null): Verdict["status"] {
  if (received === null) return "unsolved";
  if (expected === null) return "unchecked";
  return received === expected ? "passed" : "failed";
}

function show(verdicts: readonly Verdict[], question: string, report: Report): void {
  const failed = verdicts.filter(({ status }) => status === "failed");
  for (const { puzzle, strategy, expected, received } of failed) {
    const label = strategy === "default" ? question : `${question}, ${oneLine(strategy)}`;
    const fault =
      received === null
        ? "failed"
        : expected === null
          ? `the strategies disagree, and this one gives ${brief(received)}`
          : mismatch(expected, received);
    report.line(`  ${paint("red", "✗")} ${label}: ${fault}`);
    // A solver's own failure has been reported already.
    if (received === null) continue;
    const error = new AocError("WRONG_ANSWER", `${puzzle} ${label}: ${fault}`);
    if (report.isJson) report.fail(error);
    else report.record(error);
  }
  if (failed.length > 0) return;

  const answered = verdicts.filter(({ received }) => received !== null);
  const [first] = answered;
  if (first === undefined) {
    report.line(paint("dim", `  - ${question}: not solved yet`));
    return;
  }
  const remarks = [
    answered.length > 1 && `${answered.length} strategies`,
    first.status === "unchecked" && "no answer to expect",
  ];
  const remark = remarks.filter(Boolean).join(", ");
  const mark = first.status === "passed" ? paint("green", "✓") : "?";
  report.line(`  ${mark} ${question}: ${brief(first.received!)}${remark && paint("dim", `  (${remark})`)}`);
}

function brief(answer: string): string {
  return answer.includes("\n")
    ? `a picture of ${answer.split("\n").length} lines`
    : oneLine(cutShort(answer));
}
