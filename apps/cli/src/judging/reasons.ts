/** Describes why an answer is wrong. */

import type { Feedback } from "@aoc-workbench/store";
import { oneLine, printable, truncateAnswer } from "@aoc-workbench/terminal";

export function describeMismatch(expected: string, received: string): string {
  const answers = [expected, received].map(truncateAnswer);
  const hasPicture = answers.some((answer) => answer.includes("\n"));
  const [left, right] = answers.map(hasPicture ? framePicture : quoteUnlessWord);
  return hasPicture
    ? `expected\n${left}\n  received\n${right}`
    : `expected ${left}, received ${right}`;
}

/** Returns `undefined` unless the site's feedback rules the answer out. */
export function describeRejection(feedback: Feedback | undefined): string | undefined {
  if (feedback?.kind === "differs") return `the site accepted ${oneLine(feedback.accepted)}`;
  if (!feedback || !("guess" in feedback)) return undefined;
  const verdict = feedback.guess.verdict.replace("-", " ");
  return feedback.kind === "refused"
    ? `already refused as ${verdict}`
    : `must be ${verdict}, since ${oneLine(feedback.guess.answer)} was`;
}

function quoteUnlessWord(answer: string): string {
  return /^\S+$/.test(answer) ? oneLine(answer) : JSON.stringify(answer);
}

/** Puts bars around each line, because two pictures often differ only in spaces or blank lines. */
function framePicture(picture: string): string {
  return printable(picture.replace(/^.*$/gm, "    |$&|"));
}
