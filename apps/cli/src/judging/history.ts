import type { Input, PuzzleId } from "@aoc-workbench/core/host";
import type { Project } from "@aoc-workbench/runner";
import { parsePage } from "@aoc-workbench/site";
import {
  type AnswerHistory,
  type Answers,
  inputHash,
  readAnswers,
  readStoredPage,
} from "@aoc-workbench/store";

/** Reads what the answers file and the cached page say about a puzzle's answers for one input. */
export async function readHistory(
  project: Project,
  id: PuzzleId,
  input: Input | undefined,
  answers: Answers = readAnswers(project, id),
): Promise<AnswerHistory> {
  const html = readStoredPage(project, id);
  // Most runs have no history, so the HTML parser and the hash are loaded only when needed.
  const onPage = html?.includes("Your puzzle answer was") ? (await parsePage(html)).accepted : [];
  let hash: string | undefined;
  return {
    id,
    answers,
    onPage,
    get inputHash(): string | null {
      hash ??= input && inputHash(input.text);
      return hash ?? null;
    },
  };
}
