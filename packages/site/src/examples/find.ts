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

/** What a part's example could be made of. The part's own blocks come first, and the likeliest answer. */
export interface Candidates {
  readonly blocks: readonly Block[];
  readonly answers: readonly Pick<Block, "text" | "before">[];
}

/** Guesses one example for each part. A part is left out if no input is found for it. */
export async function findExamples(page: PuzzlePage): Promise<PageExample[]> {
  const parts = await Promise.all(page.parts.map(parsePieces));
  return ([1, 2] as const).slice(0, parts.length).flatMap((part) => {
    const { input, answer = null } = guessExample(parts.slice(0, part));
    return input === undefined ? [] : { part, input, answer };
  });
}

/** Lists what a user can pick from when the guess is wrong, or is not the only example. */
export async function exampleCandidates(page: PuzzlePage, part: PartNumber): Promise<Candidates> {
  const parts = await Promise.all(page.parts.slice(0, part).map(parsePieces));
  const inPageOrder = parts.flat().filter(isBlock);
  const pieces = parts.toReversed().flat();
  const isCode = ({ kind }: Piece): boolean => kind === "code";
  const inputs = [
    ...pieces.filter(isBlock),
    ...pieces.filter((piece) => isCode(piece) && piece.text.length > 3),
  ];
  const blocks = new Map<string, Block>();
  for (const piece of inputs) {
    const { text, before } = piece;
    const name = isBlock(piece) ? `block ${inPageOrder.indexOf(piece) + 1}` : "inline";
    if (!blocks.has(normalizeText(text))) blocks.set(normalizeText(text), { text, name, before });
  }
  const own = parts.at(-1)!.toReversed();
  const results = [...own.filter(isEmphasisedValue), ...own.filter(isCode)];
  const { answer } = guessExample(parts);
  const guess =
    answer === undefined
      ? []
      : { text: answer, before: own.find(({ text }) => text === answer)?.before ?? "" };
  const answers = [guess, results]
    .flat()
    .filter(({ text }, at, all) => all.findIndex((each) => each.text === text) === at);
  return { blocks: [...blocks.values()], answers };
}
