import type { PartNumber } from "@aoc-workbench/core/host";
import type { PageExample } from "@aoc-workbench/store";
import type { PuzzlePage } from "../page.ts";
import { guessExample, isBlock, isEmphasisedValue } from "./guess.ts";
import { type Piece, parsePieces } from "./pieces.ts";

/** The texts that could be a part's example input or answer. The likeliest comes first in each list. */
export interface Candidates {
  readonly inputs: readonly string[];
  readonly answers: readonly string[];
}

/** Guesses one example for each part. A part is left out if no input is found for it. */
export async function findExamples(page: PuzzlePage): Promise<PageExample[]> {
  const parts = await Promise.all(page.parts.map(parsePieces));
  return ([1, 2] as const).slice(0, parts.length).flatMap((part) => {
    const { input, answer = null } = guessExample(parts.slice(0, part));
    return input === undefined ? [] : { part, input, answer };
  });
}

/** Lists the inputs and answers that a user can pick from when the guess is wrong. */
export async function exampleCandidates(page: PuzzlePage, part: PartNumber): Promise<Candidates> {
  const parts = await Promise.all(page.parts.slice(0, part).map(parsePieces));
  const { input, answer } = guessExample(parts);
  const allPieces = parts.toReversed().flat();
  const partPieces = parts.at(-1)!.toReversed();
  const isCode = ({ kind }: Piece): boolean => kind === "code";
  const inlineInputs = allPieces.filter((piece) => isCode(piece) && piece.text.length > 3);
  return {
    inputs: uniqueTexts(input, [...allPieces.filter(isBlock), ...inlineInputs]),
    answers: uniqueTexts(answer, [...partPieces.filter(isEmphasisedValue), ...partPieces.filter(isCode)]),
  };
}

function uniqueTexts(first: string | undefined, pieces: readonly Piece[]): string[] {
  return [...new Set([first ?? [], pieces.map(({ text }) => text)].flat())];
}
