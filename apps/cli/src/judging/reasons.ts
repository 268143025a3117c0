/** Describes why an answer is wrong. */

import type { Feedback } from "@aoc-workbench/store";
import { oneLine, printable, truncateAnswer } from "@aoc-workbench/terminal";

export function describeMismatch(expected: string, received: string): string {
  const shortExpected = truncateAnswer(expected);
  const shortReceived = truncateAnswer(received);
  if (shortExpected.includes("\n") || shortReceived.includes("\n")) {
    return `expected\n${framePicture(shortExpected)}\n  received\n${framePicture(shortReceived)}`;
  }
  return `expected ${quoteUnlessWord(shortExpected)}, received ${quoteUnlessWord(shortReceived)}`;
}

/** Returns `undefined` unless the site's feedback rules the answer out. */
export function describeRejection(feedback: Feedback | undefined): string | undefined {
  if (feedback?.kind === "differs") return `the site accepted ${oneLine(feedback.accepted)}`;
  if (!feedback || !("submission" in feedback)) return undefined;
  const { submission } = feedback;
  const verdict = submission.verdict.replace("-", " ");
  if (feedback.kind === "repeated") return `already refused as ${verdict}`;
  return `must be ${verdict}, since ${oneLine(submission.answer)} was`;
}

function quoteUnlessWord(answer: string): string {
  return /^\S+$/.test(answer) ? oneLine(answer) : JSON.stringify(answer);
}

/** Puts bars around each line, because two pictures often differ only in their blank space. */
function framePicture(picture: string): string {
  return printable(picture.replace(/^.*$/gm, "    |$&|"));
}
