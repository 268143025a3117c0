/**
 * Guesses a part's example from how puzzles are written. The text introduces an input, works through it,
 * emphasises the result, and then asks the question. So the answer is the last result, and the input is the
 * last one introduced before it. One-line inputs often come as a list of cases instead.
 */
import type { Piece } from "./pieces.ts";

export interface Guess {
  readonly input: string | undefined;
  readonly answer: string | undefined;
}

const NUMBER = /^-?\d+$/;
/** Matches a calculation such as `2 * 3 = 6`, and captures its result. */
const CALCULATION = /^[^-+*=]*[-+*][^=]*= *(-?\d+)$/;
/** Matches text that ends just before a value, such as "the score is ". */
const VALUE_PREFIX = /\b(?:is|be|are|of|produces?|takes?|in) $/;
/** Matches a sentence that may introduce an input. */
const INTRODUCTION = /\b(?:examples?|suppose|consider|might look like)\b/i;
/** Matches a sentence that almost always introduces an input. */
const EXPLICIT_INTRODUCTION = /\b(?:suppose|consider)\b.*\b(?:following|example)\b/i;
/** Matches a sentence that works through an earlier input. */
const WALKTHROUGH = /\b(?:above|again|first|would)\b/i;

/** Guesses the example of the last part in `parts`. A later part may reuse the input of an earlier one. */
export function guessExample(parts: readonly (readonly Piece[])[]): Guess {
  const pieces = parts.at(-1)!;
  const outsideQuestions = pieces.filter(({ after }) => !after.includes("?"));
  const answer = findResults(outsideQuestions).findLast(({ isInList }) => !isInList);
  const beforeAnswer = pieces.filter(
    ({ paragraph }) => paragraph <= (answer?.paragraph ?? Infinity),
  );
  const previousInput = parts.length > 1 ? guessExample(parts.slice(0, -1)).input : undefined;
  const input =
    previousInput === undefined
      ? findInput(beforeAnswer)
      : (findInputBlocks(beforeAnswer).findLast(isSimilarTo(previousInput))?.text ?? previousInput);

  const cases = findListedCases(outsideQuestions);
  const endsWithCases = cases.length > 1 && cases.at(-1)!.paragraph > (answer?.paragraph ?? -1);
  const isMultiline = input?.trim().includes("\n");
  return endsWithCases && !isMultiline ? cases[0]! : { input, answer: answer?.text };
}

export function isBlock({ kind }: Piece): boolean {
  return kind === "block";
}

/** Whether a piece is emphasised code or an emphasised number. */
export function isEmphasisedValue({ kind, text, isEmphasised }: Piece): boolean {
  return isEmphasised && (kind === "code" || (kind === "emphasis" && NUMBER.test(text)));
}

/** Lists the pieces that could be the answer. Puzzles before 2020 often leave it unemphasised. */
function findResults(pieces: readonly Piece[]): Piece[] {
  const candidates = pieces.filter((piece) => piece.isAfterExampleMention && !isBlock(piece));
  const results = candidates.flatMap((piece) => {
    if (isEmphasisedValue(piece) && (piece.kind === "code" || mentionsExample(piece))) return piece;
    const total = CALCULATION.exec(piece.text)?.[1];
    return total && mentionsExample(piece) ? { ...piece, text: total } : [];
  });
  if (results.length > 0) return results;
  return candidates.filter(
    (piece) => NUMBER.test(piece.text) && VALUE_PREFIX.test(piece.before) && mentionsExample(piece),
  );
}

function mentionsExample({ before, after }: Piece): boolean {
  return /\b(?:examples?|above|in total)\b/i.test(before + after);
}

/** Finds the input of a part that has no earlier input to reuse. */
function findInput(pieces: readonly Piece[]): string | undefined {
  const blocks = findInputBlocks(pieces);
  const [first] = blocks;
  const inlineInputs = pieces.filter(
    ({ kind, text, before }) =>
      kind === "code" && text.length > 4 && /\bfor example\b/i.test(before.split(".").at(-1)!),
  );
  // A block right after an inline input usually works through that input.
  const blockParagraphs = new Set(pieces.filter(isBlock).map(({ paragraph }) => paragraph));
  const explained = inlineInputs.find(({ paragraph }) => blockParagraphs.has(paragraph + 1));
  if (
    explained &&
    blocks.every((block) => block.paragraph > explained.paragraph && !isExplicitInput(block))
  )
    return explained.text;
  if (!first) return inlineInputs.find(({ isInList }) => !isInList)?.text;

  // Examples grow as the text goes on, so a much smaller block only illustrates a detail.
  const isSimilar = isSimilarTo(first.text);
  const isNextExample = (block: Piece): boolean =>
    block.text.length >= 0.8 * first.text.length && isSimilar(block);
  return (blocks.findLast((block) => isNextExample(block) || isExplicitInput(block)) ?? first).text;
}

/** Lists the blocks that the sentence just before them introduces as an input. */
function findInputBlocks(pieces: readonly Piece[]): Piece[] {
  return pieces.filter(isBlock).filter((block) => {
    const sentence = lastSentence(block);
    return INTRODUCTION.test(sentence) && !WALKTHROUGH.test(sentence);
  });
}

function isExplicitInput(block: Piece): boolean {
  return EXPLICIT_INTRODUCTION.test(lastSentence(block));
}

/** Returns a test for blocks in the same format as `input`. A block with emphasis is usually a drawing. */
function isSimilarTo(input: string): (block: Piece) => boolean {
  const expected = characterClasses(input);
  return ({ text, isEmphasised }) => {
    const actual = characterClasses(text);
    const shared = [...actual].filter((each) => expected.has(each));
    return !isEmphasised && shared.length >= 0.7 * Math.max(actual.size, expected.size);
  };
}

/** Returns the distinct characters of a text. All digits count as one, and so do all letters. */
function characterClasses(text: string): Set<string> {
  return new Set(text.replace(/\d/g, "0").replace(/[a-z]/gi, "a"));
}

/** Returns the cases of the last list that has any. A case is an item with an input and then its answer. */
function findListedCases(pieces: readonly Piece[]): (Guess & { paragraph: number })[] {
  // `items` is indexed by paragraph, so it has gaps between lists.
  const items: Piece[][] = [];
  for (const piece of pieces.filter(({ isInList }) => isInList)) {
    items[piece.paragraph] ??= [];
    items[piece.paragraph]!.push(piece);
  }
  const cases = items.flatMap(([input, ...rest], paragraph) => {
    const numbers = rest.filter(({ text }) => NUMBER.test(text));
    const answer =
      rest.findLast(isEmphasisedValue) ??
      numbers.find(({ before }) => VALUE_PREFIX.test(before)) ??
      numbers.at(-1);
    const isCase = answer && !input!.isEmphasised && input!.before.length < 60;
    return isCase ? { input: input!.text, answer: answer.text, paragraph } : [];
  });
  const beforeList = items.slice(0, cases.at(-1)?.paragraph).findLastIndex((item) => !item);
  return cases.filter(({ paragraph }) => paragraph > beforeList);
}

function lastSentence({ before }: Piece): string {
  return before.split(/[.?!]\s+(?=\S)/).at(-1)!;
}
