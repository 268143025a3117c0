export type Verdict = "right" | "wrong" | "too-high" | "too-low";

export interface SubmissionReply {
  /** A verdict if the answer was graded. Otherwise why it wasn't. */
  readonly kind: Verdict | "too-soon" | "wrong-level" | "unknown";
  /** How long the site will take no further answer, if it says. */
  readonly waitMs: number | undefined;
  readonly text: string;
}

const NUMBER_WORDS: readonly string[] = "zero one two three four five six seven eight nine ten".split(" ");
const UNIT_MS: Readonly<Record<string, number>> = { h: 3_600_000, m: 60_000, s: 1000 };

export function gradeReply(wording: string): SubmissionReply {
  const text = wording.replace(/\s+/g, " ").trim();
  const plain = text.toLowerCase().replaceAll("’", "'");
  return { kind: kindOf(plain), waitMs: timeLeft(plain) ?? penalty(plain), text };
}

export function isGraded(kind: SubmissionReply["kind"]): kind is Verdict {
  return ["right", "wrong", "too-high", "too-low"].includes(kind);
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

/** `You have 3m 30s left to wait` */
function timeLeft(text: string): number | undefined {
  const [, amounts] = /you have ((?:\d{1,4}[hms] ){1,3})left to wait/.exec(text) ?? [];
  return amounts
    ?.trim()
    .split(" ")
    .reduce((total, amount) => total + parseInt(amount, 10) * UNIT_MS[amount.at(-1)!]!, 0);
}

/** `Please wait one minute` */
function penalty(text: string): number | undefined {
  const [, amount = "", unit = ""] =
    /please wait (\d{1,4}|[a-z]+) (h|m|s)(?:our|inute|econd)/.exec(text) ?? [];
  const count = Number(amount) || NUMBER_WORDS.indexOf(amount);
  return count > 0 ? count * UNIT_MS[unit]! : undefined;
}
