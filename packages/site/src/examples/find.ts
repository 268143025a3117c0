import type { PartNumber } from "@aoc-workbench/core/host";
import type { PageExample } from "@aoc-workbench/store";
import type { PuzzlePage } from "../page.ts";
import { guess, isBlock, isResult } from "./guess.ts";
import { type Piece, piecesOf } from "./pieces.ts";

export interface Candidates {
  /** Each list has the likeliest first. */
  readonly inputs: readonly string[];
  readonly answers: readonly string[];
}

export async function findExamples(page: PuzzlePage): Promise<PageExample[]> {
  const examples: PageExample[] = [];
  for (const part of ([1, 2] as const).slice(0, page.parts.length)) {
    const { input, answer } = guess(await Promise.all(page.parts.slice(0, part).map(piecesOf)));
    if (input !== undefined) examples.push({ part, input, answer: answer ?? null });
  }
  return examples;
}

/** All that a user could pick from. */
export async function exampleCandidates(page: PuzzlePage, part: PartNumber): Promise<Candidates> {
  const parts = await Promise.all(page.parts.slice(0, part).map(piecesOf));
  const { input, answer } = guess(parts);
  const all = parts.toReversed().flat();
  const own = parts.at(-1)!.toReversed();
  const texts = (first: string | undefined, pieces: readonly Piece[]): string[] => [
    ...new Set([first ?? [], pieces.map(({ text }) => text)].flat()),
  ];
  return {
    inputs: texts(input, [
      ...all.filter(isBlock),
      ...all.filter(({ kind, text }) => kind === "code" && text.length > 3),
    ]),
    answers: texts(answer, [...own.filter(isResult), ...own.filter(({ kind }) => kind === "code")]),
  };
}
