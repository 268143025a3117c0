import { VERDICTS, type Verdict } from "@aoc-workbench/store";

export interface SubmissionReply {
  /** The verdict, or the reason why the answer wasn't graded. */
  readonly kind: Verdict | "too-soon" | "wrong-level" | "unknown";
  /** The length of the lock-out, if the reply gives one. */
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
    return text.includes("your answer is too low") ? "too-low" : "wrong";
  }
  if (text.includes("that's the right answer") || text.includes("you've finished every puzzle"))
    return "right";
  if (text.includes("you gave an answer too recently")) return "too-soon";
  return text.includes("you don't seem to be solving the right level") ? "wrong-level" : "unknown";
}

/** Reads a wait such as "You have 3m 30s left to wait", in milliseconds. */
function parseTimeLeft(text: string): number | undefined {
  const [, amounts] = /you have ((?:\d{1,4}[hms] ){1,3})left to wait/.exec(text) ?? [];
  return amounts
    ?.trim()
    .split(" ")
    .reduce((total, amount) => total + parseInt(amount, 10) * UNIT_MS[amount.at(-1)!]!, 0);
}

/** Reads a wait such as "Please wait one minute", in milliseconds. */
function parsePenalty(text: string): number | undefined {
  const [, amount = "", unit = ""] =
    /please wait (\d{1,4}|[a-z]+) (h|m|s)(?:our|inute|econd)/.exec(text) ?? [];
  const count = Number(amount) || NUMBER_WORDS.indexOf(amount);
  return count > 0 ? count * UNIT_MS[unit]! : undefined;
}
