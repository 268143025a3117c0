/** Finds an example's input among a part's pieces, by the sentence that leads up to it. */

import { isBlock, isCode, type Piece } from "./pieces.ts";

/** Matches a sentence that may introduce an input. */
const INTRODUCTION = /\b(?:examples?|suppose|consider|might look like)\b/i;
/** Matches a sentence that almost always introduces an input. */
const EXPLICIT_INTRODUCTION = /\b(?:suppose|consider)\b.*\b(?:following|example)\b/i;
/** Matches a sentence that works through an earlier input. */
const WALKTHROUGH = /\b(?:above|again|first|would)\b/i;

const MIN_INLINE_INPUT_LENGTH = 5;
/** Examples grow as the text goes on, so a block below this share of the first is only a detail. */
const MIN_SHARE_OF_FIRST_LENGTH = 0.8;
/** Two texts are in the same format if they have this share of their characters in common. */
const MIN_SHARE_OF_CHARACTERS = 0.7;

/** Finds the input of a part that has no earlier input to reuse. */
export function findNewInput(pieces: readonly Piece[]): string | undefined {
  const blocks = pieces.filter(isIntroducedBlock);
  const inlineInputs = pieces.filter(isInlineInput);

  // A block right after an inline input usually works through that input, and is none itself.
  const blockParagraphs = new Set(pieces.filter(isBlock).map(({ paragraph }) => paragraph));
  const explainedInput = inlineInputs.find(({ paragraph }) => blockParagraphs.has(paragraph + 1));
  if (explainedInput) {
    const hasBetterBlock = blocks.some(
      (block) => block.paragraph <= explainedInput.paragraph || isExplicitInput(block),
    );
    if (!hasBetterBlock) return explainedInput.text;
  }

  const first = blocks[0];
  if (!first) return inlineInputs.find(({ isInList }) => !isInList)?.text;

  // Of several examples, the answer belongs to the last.
  const isSimilar = isSimilarTo(first.text);
  const isNextExample = (block: Piece): boolean =>
    block.text.length >= MIN_SHARE_OF_FIRST_LENGTH * first.text.length && isSimilar(block);
  const last = blocks.findLast((block) => isNextExample(block) || isExplicitInput(block));
  return (last ?? first).text;
}

/** A later part reuses the earlier input, unless it introduces another in the same format. */
export function findLaterPartInput(pieces: readonly Piece[], earlierInput: string): string {
  const block = pieces.filter(isIntroducedBlock).findLast(isSimilarTo(earlierInput));
  return block?.text ?? earlierInput;
}

function isIntroducedBlock(piece: Piece): boolean {
  if (!isBlock(piece)) return false;
  const sentence = sentenceBefore(piece);
  return INTRODUCTION.test(sentence) && !WALKTHROUGH.test(sentence);
}

function isExplicitInput(block: Piece): boolean {
  return EXPLICIT_INTRODUCTION.test(sentenceBefore(block));
}

function sentenceBefore({ before }: Piece): string {
  return before.split(/[.?!]\s+(?=\S)/).at(-1)!;
}

/** Whether a piece is inline code that follows "for example" in its sentence. */
function isInlineInput(piece: Piece): boolean {
  if (!isCode(piece) || piece.text.length < MIN_INLINE_INPUT_LENGTH) return false;
  const sinceFullStop = piece.before.split(".").at(-1)!;
  return /\bfor example\b/i.test(sinceFullStop);
}

/** Returns a test for blocks in the format of `input`. One with emphasis is usually a drawing. */
function isSimilarTo(input: string): (block: Piece) => boolean {
  const expected = characterClasses(input);
  return ({ text, isEmphasised }) => {
    const actual = characterClasses(text);
    const shared = [...actual].filter((each) => expected.has(each));
    const needed = MIN_SHARE_OF_CHARACTERS * Math.max(actual.size, expected.size);
    return !isEmphasised && shared.length >= needed;
  };
}

/** Returns the distinct characters of a text. All digits count as one, and so do all letters. */
function characterClasses(text: string): Set<string> {
  return new Set(text.replace(/\d/g, "0").replace(/[a-z]/gi, "a"));
}
