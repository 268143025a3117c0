/** Finds a page's examples, and lists what else on the page the user could pick as one. */

import { normalizeText, PARTS, type PartNumber } from "@aoc-workbench/core/host";
import type { PageExample } from "@aoc-workbench/store";
import type { PuzzlePage } from "../page.ts";
import { isEmphasisedValue } from "./answers.ts";
import { guessExample } from "./guess.ts";
import { isBlock, isCode, type Piece, parsePieces } from "./pieces.ts";

/** A text on the page that could be an example's input. */
export interface Block {
  readonly text: string;
  /** Such as `block 2`, counted from the top of the page, or `inline`. */
  readonly name: string;
  /** The words that lead up to it. */
  readonly before: string;
}

/** What a part's example could be made of. Each list starts with the likeliest. */
export interface Candidates {
  readonly blocks: readonly Block[];
  readonly answers: readonly Pick<Block, "text" | "before">[];
}

const MIN_INLINE_CANDIDATE_LENGTH = 4;

/**
 * Guesses one example for each part. A part is left out if no input is found for it, and its answer
 * is `null` if only that is missing.
 */
export async function findExamples(page: PuzzlePage): Promise<PageExample[]> {
  const parts = await parseParts(page);
  const examples: PageExample[] = [];
  for (const part of PARTS) {
    if (part > parts.length) break;
    const { input, answer = null } = guessExample(parts.slice(0, part));
    if (input !== undefined) examples.push({ part, input, answer });
  }
  return examples;
}

/** Lists what a user can pick from when the guess is wrong, or is not the only example. */
export async function exampleCandidates(page: PuzzlePage, part: PartNumber): Promise<Candidates> {
  const parts = await parseParts(page, part);
  return { blocks: listBlocks(parts), answers: listAnswers(parts) };
}

/** Lists the blocks of all the parts on the page. */
export async function findBlocks(page: PuzzlePage): Promise<Block[]> {
  return listBlocks(await parseParts(page));
}

function parseParts(page: PuzzlePage, lastPart: PartNumber = 2): Promise<Piece[][]> {
  return Promise.all(page.parts.slice(0, lastPart).map(parsePieces));
}

/** Lists the code blocks and then the inline code. In each group, the latest part comes first. */
function listBlocks(parts: readonly Piece[][]): Block[] {
  const inPageOrder = parts.flat().filter(isBlock);
  const pieces = parts.toReversed().flat();
  const inline = pieces.filter(
    (piece) => isCode(piece) && piece.text.length >= MIN_INLINE_CANDIDATE_LENGTH,
  );
  const blocks = [...pieces.filter(isBlock), ...inline].map((piece) => ({
    text: piece.text,
    name: isBlock(piece) ? `block ${inPageOrder.indexOf(piece) + 1}` : "inline",
    before: piece.before,
  }));
  return uniqueBy(blocks, ({ text }) => normalizeText(text));
}

/** Lists the guessed answer, the emphasised values and then all other code, from the end up. */
function listAnswers(parts: readonly Piece[][]): Candidates["answers"] {
  const pieces = parts.at(-1)!.toReversed();
  const answers: Pick<Block, "text" | "before">[] = [
    ...pieces.filter(isEmphasisedValue),
    ...pieces.filter(isCode),
  ];
  const guessed = guessExample(parts).answer;
  if (guessed !== undefined) {
    const before = pieces.find(({ text }) => text === guessed)?.before ?? "";
    answers.unshift({ text: guessed, before });
  }
  return uniqueBy(answers, ({ text }) => text);
}

/** Keeps the first item with each key. */
function uniqueBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const firstByKey = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!firstByKey.has(key)) firstByKey.set(key, item);
  }
  return [...firstByKey.values()];
}
