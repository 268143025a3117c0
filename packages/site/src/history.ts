/** What the site has said, as far as it is stored. */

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

/** Reads what the answers file and the cached page say about the answers for one input. */
export async function readHistory(
  store: Store,
  id: PuzzleId,
  input: Input | undefined,
  answers: Answers = readAnswers(store, id),
): Promise<AnswerHistory> {
  const onPage = await readAnswersOnPage(store, id);
  // Most runs have no history, so the hash is worked out only when it is asked for.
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

async function readAnswersOnPage(store: Store, id: PuzzleId): Promise<readonly string[]> {
  const html = readStoredPage(store, id);
  // The parser is slow to load, so a plain search comes first.
  const hasAnswer = html?.includes("Your puzzle answer was");
  return html && hasAnswer ? (await parsePage(html)).accepted : [];
}

/** Returns the cached page, unless it holds no puzzle. */
export async function readCachedPage(store: Store, id: PuzzleId): Promise<PuzzlePage | undefined> {
  const html = readStoredPage(store, id);
  const page = html === undefined ? undefined : await parsePage(html);
  return page?.title === undefined ? undefined : page;
}
