import type { PuzzleId } from "@aoc-workbench/core/host";
import type { Input, Project } from "@aoc-workbench/runner";
import { parsePage } from "@aoc-workbench/site";
import {
  type AnswerHistory,
  type Answers,
  type Feedback,
  inputHash,
  readAnswers,
  readStoredPage,
} from "@aoc-workbench/store";
import { oneLine, paint } from "@aoc-workbench/terminal";

/** All that the store and the cached page say of a puzzle's answers, for one input. */
export async function readHistory(
  project: Project,
  id: PuzzleId,
  input: Input | undefined,
  answers?: Answers,
): Promise<AnswerHistory> {
  const html = readStoredPage(project, id);
  // Most runs have nothing to read, and are spared the parser and the hash.
  const onPage = html?.includes("Your puzzle answer was") ? (await parsePage(html)).accepted : [];
  let hash: string | undefined;
  return {
    id,
    answers: answers ?? readAnswers(project, id),
    onPage,
    get inputHash(): string | null {
      hash ??= input && inputHash(input.text);
      return hash ?? null;
    },
  };
}

/** Why an answer is known to be wrong, if it is. */
export function describeRejection(feedback: Feedback): string | undefined {
  if (feedback.kind === "differs") return `the site accepted ${oneLine(feedback.accepted)}`;
  if (!("guess" in feedback)) return undefined;
  const said = feedback.guess.verdict.replace("-", " ");
  return feedback.kind === "refused"
    ? `already refused as ${said}`
    : `must be ${said}, since ${oneLine(feedback.guess.answer)} was`;
}

export function starsText(count: number): string {
  return paint("yellow", "★".repeat(count)) + paint("dim", "☆".repeat(2 - count));
}
