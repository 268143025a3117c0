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
  const onPage = await readAcceptedOnPage(project, id);
  // Most runs have no history, so the hash is loaded only when needed.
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

/** Returns the answers that the cached page shows as accepted. A page with none is not parsed. */
export async function readAcceptedOnPage(project: Project, id: PuzzleId): Promise<readonly string[]> {
  const html = readStoredPage(project, id);
  return html?.includes("Your puzzle answer was") ? (await parsePage(html)).accepted : [];
}
