/** Reads the site's reply to a submission, by the sentences that it is known to use. */

import { VERDICTS, type Verdict } from "@aoc-workbench/store";

export interface SubmissionReply {
  /** The verdict, or the reason why the answer wasn't graded. */
  readonly kind: Verdict | "too-soon" | "wrong-level" | "unknown";
  /** How long the site takes no other answer (the lock-out), if the reply says. */
  readonly waitMs: number | undefined;
  readonly text: string;
}

const NUMBER_WORDS: readonly string[] =
  "zero one two three four five six seven eight nine ten".split(" ");
const UNIT_MS: Readonly<Record<string, number>> = { h: 3_600_000, m: 60_000, s: 1000 };

export function parseReply(replyText: string): SubmissionReply {
  const text = replyText.replace(/\s+/g, " ").trim();
  const plain = text.toLowerCase().replaceAll("’", "'");
  return { kind: kindOf(plain), waitMs: parseTimeLeft(plain) ?? parsePenalty(plain), text };
}

export function isGraded(kind: SubmissionReply["kind"]): kind is Verdict {
  return VERDICTS.includes(kind as Verdict);
}

function kindOf(text: string): SubmissionReply["kind"] {
  if (text.includes("that's not the right answer")) {
    if (text.includes("your answer is too high")) return "too-high";
    if (text.includes("your answer is too low")) return "too-low";
    return "wrong";
  }
  if (text.includes("that's the right answer")) return "right";
  if (text.includes("you've finished every puzzle")) return "right";
  if (text.includes("you gave an answer too recently")) return "too-soon";
  if (text.includes("you don't seem to be solving the right level")) return "wrong-level";
  return "unknown";
}

/** Reads a wait such as "You have 3m 30s left to wait", in milliseconds. */
function parseTimeLeft(text: string): number | undefined {
  const amounts = /you have ((?:\d{1,4}[hms] ){1,3})left to wait/.exec(text)?.[1];
  if (amounts === undefined) return undefined;
  let total = 0;
  for (const [, count, unit] of amounts.matchAll(/(\d+)([hms])/g)) {
    total += Number(count) * UNIT_MS[unit!]!;
  }
  return total;
}

/** Reads a wait such as "Please wait one minute", in milliseconds. */
function parsePenalty(text: string): number | undefined {
  const match = /please wait (\d{1,4}|[a-z]+) (h|m|s)(?:our|inute|econd)/.exec(text);
  if (!match) return undefined;
  const [, amount, unit] = match;
  const count = Number(amount) || NUMBER_WORDS.indexOf(amount!);
  return count > 0 ? count * UNIT_MS[unit!]! : undefined;
}
