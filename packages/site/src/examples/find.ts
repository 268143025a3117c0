import { normalizeText, type PartNumber } from "@aoc-workbench/core/host";
import type { PageExample } from "@aoc-workbench/store";
import type { PuzzlePage } from "../page.ts";
import { guessExample, isBlock, isEmphasisedValue } from "./guess.ts";
import { type Piece, parsePieces } from "./pieces.ts";

/** A text on the page that could be an example's input. */
export interface Block {
  readonly text: string;
  /** Such as `block 2`, counted from the top of the page, or `inline`. */
  readonly name: string;
  /** The words that lead up to it. */
  readonly before: string;
}

/** What a part's example could be made of. The part's own blocks come first, and so does the likeliest answer. */
export interface Candidates {
  readonly blocks: readonly Block[];
  readonly answers: readonly Pick<Block, "text" | "before">[];
}

/** Guesses one example for each part. A part is left out if no input is found for it. */
export async function findExamples(page: PuzzlePage): Promise<PageExample[]> {
  const parts = await parseParts(page);
  return ([1, 2] as const).slice(0, parts.length).flatMap((part) => {
    const { input, answer = null } = guessExample(parts.slice(0, part));
    return input === undefined ? [] : { part, input, answer };
  });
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

function listBlocks(parts: readonly Piece[][]): Block[] {
  const inPageOrder = parts.flat().filter(isBlock);
  const pieces = parts.toReversed().flat();
  const inline = pieces.filter((piece) => isCode(piece) && piece.text.length > 3);
  const blocks = [...pieces.filter(isBlock), ...inline].map((piece) => ({
    text: piece.text,
    name: isBlock(piece) ? `block ${inPageOrder.indexOf(piece) + 1}` : "inline",
    before: piece.before,
  }));
  return uniqueBy(blocks, ({ text }) => normalizeText(text));
}

function listAnswers(parts: readonly Piece[][]): Candidates["answers"] {
  const pieces = parts.at(-1)!.toReversed();
  const { answer } = guessExample(parts);
  const before = pieces.find(({ text }) => text === answer)?.before ?? "";
  const guess = answer === undefined ? [] : [{ text: answer, before }];
  return uniqueBy(
    [...guess, ...pieces.filter(isEmphasisedValue), ...pieces.filter(isCode)],
    ({ text }) => text,
  );
}

function isCode({ kind }: Piece): boolean {
  return kind === "code";
}

/** Keeps the first item with each key. */
function uniqueBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
