/** Finds an example's answer among a part's pieces: in the prose, or in a list of cases. */

import { isBlock, isCode, type Piece } from "./pieces.ts";

/** A list item that gives an input and then its answer, as in "`aab` has a score of `2`". */
interface Case {
  readonly input: string;
  readonly answer: string;
  readonly paragraph: number;
}

const NUMBER = /^-?\d+$/;
/** Matches a calculation such as `2 * 3 = 6`, and captures its result. */
const CALCULATION = /^[^-+*=]*[-+*][^=]*= *(-?\d+)$/;
/** Matches text that ends just before a value, such as "the score is ". */
const VALUE_PREFIX = /\b(?:is|be|are|of|produces?|takes?|in) $/;
/** A case starts with its input. An item with this many characters before that is prose. */
const PROSE_LEAD_IN_LENGTH = 60;

/** Returns the last result outside a list. The results in a list are steps on the way. */
export function findAnswer(pieces: readonly Piece[]): Piece | undefined {
  const candidates = pieces.filter((piece) => piece.isAfterExampleMention && !isBlock(piece));
  const marked = candidates.map(asMarkedResult).filter((result) => result !== undefined);
  // Puzzles before 2020 often don't mark their results.
  const results = marked.length > 0 ? marked : candidates.filter(isPlainResult);
  return results.findLast(({ isInList }) => !isInList);
}

/** Whether a piece is emphasised code or an emphasised number. */
export function isEmphasisedValue({ kind, text, isEmphasised }: Piece): boolean {
  return isEmphasised && (kind === "code" || (kind === "emphasis" && NUMBER.test(text)));
}

/** A result is marked by emphasis, or by ending a calculation, which is then cut down to it. */
function asMarkedResult(piece: Piece): Piece | undefined {
  if (isEmphasisedValue(piece) && (isCode(piece) || mentionsExample(piece))) return piece;
  const total = CALCULATION.exec(piece.text)?.[1];
  return total && mentionsExample(piece) ? { ...piece, text: total } : undefined;
}

function isPlainResult(piece: Piece): boolean {
  return isStatedNumber(piece) && mentionsExample(piece);
}

function isNumber({ text }: Piece): boolean {
  return NUMBER.test(text);
}

function isStatedNumber(piece: Piece): boolean {
  return isNumber(piece) && VALUE_PREFIX.test(piece.before);
}

function mentionsExample({ before, after }: Piece): boolean {
  return /\b(?:examples?|above|in total)\b/i.test(before + after);
}

/** Returns the cases of the last list that has any. */
export function findLastListOfCases(pieces: readonly Piece[]): Case[] {
  const items = new Map<number, Piece[]>();
  for (const piece of pieces.filter(({ isInList }) => isInList)) {
    const item = items.get(piece.paragraph) ?? [];
    item.push(piece);
    items.set(piece.paragraph, item);
  }
  const cases = [...items.values()].map(asCase).filter((each) => each !== undefined);
  if (cases.length === 0) return cases;

  // A list is a run of items with no other paragraph between them.
  let listStart = cases.at(-1)!.paragraph;
  while (items.has(listStart - 1)) listStart--;
  return cases.filter(({ paragraph }) => paragraph >= listStart);
}

function asCase(item: readonly Piece[]): Case | undefined {
  const input = item[0]!;
  if (input.isEmphasised || input.before.length >= PROSE_LEAD_IN_LENGTH) return undefined;
  const rest = item.slice(1);
  const answer =
    rest.findLast(isEmphasisedValue) ?? rest.find(isStatedNumber) ?? rest.findLast(isNumber);
  if (answer === undefined) return undefined;
  return { input: input.text, answer: answer.text, paragraph: input.paragraph };
}
