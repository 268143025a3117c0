/** What the site has said, as far as the store has kept it. */

import type { Input, PuzzleId } from "@aoc-workbench/core/host";
import {
  type AnswerHistory,
  type Answers,
  inputHash,
  readAnswers,
  readStoredPage,
  type Store,
} from "@aoc-workbench/store";
import { type PuzzlePage, parsePage } from "./page.ts";

/** Reads what the answers file and the cached page say about a puzzle's answers for one input. */
export async function readHistory(
  store: Store,
  id: PuzzleId,
  input: Input | undefined,
  answers: Answers = readAnswers(store, id),
): Promise<AnswerHistory> {
  // Most runs have no history, so the parser and the hash are loaded only when needed.
  const html = readStoredPage(store, id);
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

/** Returns the cached page, unless it holds no puzzle. */
export async function readCachedPage(store: Store, id: PuzzleId): Promise<PuzzlePage | undefined> {
  const html = readStoredPage(store, id);
  const page = html === undefined ? undefined : await parsePage(html);
  return page?.title === undefined ? undefined : page;
}
