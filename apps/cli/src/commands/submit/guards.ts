import { AocError, type PartNumber, usageError } from "@aoc-workbench/core/host";
import { formatWait } from "@aoc-workbench/site";
import type { Answers } from "@aoc-workbench/store";
import { oneLine } from "@aoc-workbench/terminal";

const FORCE = "Nothing was sent; --force sends it anyway.";

export interface Knowledge extends Pick<Answers, "submissions" | "lockedUntil"> {
  /** What the cached puzzle page shows as accepted, in part order. */
  readonly accepted: readonly string[];
  readonly now: number;
}

/** Why this answer can't be accepted, going by what the site has said before. */
export function whyDoomed(part: PartNumber, answer: string, known: Knowledge): AocError | undefined {
  if (answer === "") return usageError(`The answer is empty. ${FORCE}`);
  if (/[\r\n]/.test(answer)) {
    return usageError(
      `The answer has several lines. If it is a picture, give its letters with --answer. ${FORCE}`,
    );
  }
  const reason = fromVerdicts(part, answer, known) ?? fromLockOut(known);
  return reason === undefined ? undefined : new AocError("DOOMED", `${oneLine(reason)} ${FORCE}`);
}

function fromVerdicts(
  part: PartNumber,
  answer: string,
  { submissions, accepted }: Knowledge,
): string | undefined {
  const earlier = submissions.filter((each) => each.part === part);
  const right = earlier.findLast(({ verdict }) => verdict === "right")?.answer ?? accepted[part - 1];
  if (right !== undefined) return `Part ${part} is already solved, with the answer ${right}.`;

  for (const { answer: tried, verdict } of earlier) {
    const said = verdict.replace("-", " ");
    if (tried === answer) return `${answer} was already refused as ${said}.`;
    if (![tried, answer].every((text) => /^-?\d+$/.test(text))) continue;
    const isBeyond =
      verdict === "too-high"
        ? BigInt(answer) >= BigInt(tried)
        : verdict === "too-low" && BigInt(answer) <= BigInt(tried);
    if (isBeyond) return `${answer} must be ${said}, since ${tried} was.`;
  }
  return undefined;
}

function fromLockOut({ lockedUntil, now }: Knowledge): string | undefined {
  const left = Date.parse(lockedUntil ?? "") - now;
  return left > 0 ? `You are locked out: wait ${formatWait(left)} before the next answer.` : undefined;
}
