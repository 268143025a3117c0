import { AocError, isLastStar, type PartNumber, usageError } from "@aoc-workbench/core/host";
import { formatWait } from "@aoc-workbench/site";
import { acceptedAnswer, isForInput, judge, type Knowledge, lockedUntil } from "@aoc-workbench/store";
import { oneLine } from "@aoc-workbench/terminal";
import { cutShort, spelledOut } from "../../solving/answer-line.ts";
import { objection } from "../../solving/knowledge.ts";

export const NOT_SENT = "Nothing was sent; aoc submit --force sends it anyway.";

/** What can't be shown as it is, is never sent. */
export function whyUnsendable(answer: string): AocError | undefined {
  if (!/[^\P{Cc}\n]|[\p{Cf}\p{Cs}]/u.test(answer)) return undefined;
  return usageError(
    `The answer ${spelledOut(cutShort(answer))} has a control character, so nothing was sent. Remove it.`,
  );
}

/** Why this answer can't be accepted, going by what the site has said before. */
export function whyDoomed(known: Knowledge, part: PartNumber, answer: string): AocError | undefined {
  const advice = NOT_SENT;
  if (answer === "") return new AocError("BAD_USAGE", "The answer is empty.", { advice });
  if (answer.includes("\n")) {
    return new AocError(
      "BAD_USAGE",
      "The answer has several lines, and no letters could be read in it. Give them with --answer.",
      { advice },
    );
  }
  const reason = fromGuesses(known, part, answer) ?? fromLockOut(known);
  return reason === undefined ? undefined : new AocError("DOOMED", reason, { advice });
}

function fromGuesses(known: Knowledge, part: PartNumber, answer: string): string | undefined {
  const accepted = acceptedAnswer(known, part);
  if (accepted !== undefined) return `It is already solved, with the answer ${oneLine(accepted)}.`;
  const judgement = judge(known, part, answer);
  const fault = objection(judgement);
  if (fault !== undefined) return `${answer} ${judgement.kind === "refused" ? "was " : ""}${fault}.`;
  const { pending } = known.answers;
  const isRepeat =
    pending?.part === part &&
    pending.answer === answer &&
    isForInput(pending, known) &&
    !isLastStar(known.id, part);
  return isRepeat ? `${answer} was sent before, and is not accepted.` : undefined;
}

function fromLockOut(known: Knowledge): string | undefined {
  const left = lockedUntil(known) - Date.now();
  return left > 0 ? `You are locked out: wait ${formatWait(left)} before the next answer.` : undefined;
}
