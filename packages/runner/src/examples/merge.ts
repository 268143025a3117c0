/**
 * Merges a day's own examples with its page examples, for one part.
 *
 * A page example joins an own example that has the same text. Failing that, it fills an own example
 * whose file is still empty. Failing that too, it is added at the end.
 */
import { type Example, isBlank, normalizeText, type PartNumber } from "@aoc-workbench/core/host";
import type { PageExample } from "@aoc-workbench/store";
import { examplePath } from "../input.ts";

/** An example that the day declares in `definePuzzle`. */
export interface OwnExample {
  readonly example: Example;
  /** The text is `undefined` if the example's file can't be read. */
  readonly text: string | undefined;
}

export interface MergedExample {
  example: Example;
  text: string | undefined;
  /** Whether the part runs this example. */
  isForPart: boolean;
  /** Whether its text or its answer is a page example's. */
  isFromPage: boolean;
}

/** Returns all the own examples in their order, and then the page examples that joined none. */
export function mergeExamples(
  ownExamples: readonly OwnExample[],
  pageExamples: readonly PageExample[],
  part: PartNumber,
): MergedExample[] {
  const merged = ownExamples.map((own) => ({
    ...own,
    isForPart: isOwnExampleForPart(own, pageExamples, part),
    isFromPage: false,
  }));

  const ofThisPart = pageExamples.filter((each) => each.part === part);
  for (const pageExample of ofThisPart.filter(isUsable)) addPageExample(merged, pageExample);

  // Part 2 often reuses part 1's text. So while part 2 has no page example, an empty file gets that
  // text.
  if (ofThisPart.length === 0) {
    const emptyFile = findMatch(merged, part, isEmptyFile);
    const ofPart1 = pageExamples.find((each) => each.part === 1 && isUsable(each));
    if (emptyFile && ofPart1) fillText(emptyFile, normalizeText(ofPart1.input));
  }
  return merged;
}

/** An entry whose answer is `null` only records that the user has dropped an example. */
export function isUsable({ input, answer }: PageExample): boolean {
  return answer !== null && !isBlank(input);
}

/** An own example is for the parts that it answers. One with no answer is for both parts. */
function isOwnExampleForPart(
  { example, text }: OwnExample,
  pageExamples: readonly PageExample[],
  part: PartNumber,
): boolean {
  if (Object.keys(example.answers).length > 0) return example.answers[part] !== undefined;
  if (text === "") return true;

  // If this part has a page example, it skips the other part's, on which it might never end.
  const hasPageExample = pageExamples.some((each) => each.part === part);
  const isOtherPartsText = pageExamples.some(
    (each) => each.part !== part && normalizeText(each.input) === text,
  );
  return !(hasPageExample && isOtherPartsText);
}

function addPageExample(merged: MergedExample[], { part, input, answer }: PageExample): void {
  const text = normalizeText(input);
  let target = findMatch(merged, part, (each) => each.text === text);
  if (target === undefined) {
    target = findMatch(merged, part, isEmptyFile) ?? appendBlank(merged);
    fillText(target, text);
  }

  const hasOwnAnswer = target.example.answers[part] !== undefined;
  const addsNothing = answer === undefined && target.isForPart;
  if (hasOwnAnswer || addsNothing) return;
  target.example = { ...target.example, answers: { [part]: answer } };
  target.isForPart = true;
  target.isFromPage = true;
}

/** Among several matches, one that gives this part's answer wins. */
function findMatch(
  merged: readonly MergedExample[],
  part: PartNumber,
  isMatch: (each: MergedExample) => boolean,
): MergedExample | undefined {
  const matches = merged.filter(isMatch);
  return matches.find(({ example }) => example.answers[part] !== undefined) ?? matches[0];
}

function isEmptyFile({ example, text }: MergedExample): boolean {
  return examplePath(example) !== undefined && text !== undefined && isBlank(text);
}

function appendBlank(merged: MergedExample[]): MergedExample {
  const example = { input: { text: "" }, params: {}, answers: {}, slowParts: [], benchmark: false };
  const blank = { example, text: "", isForPart: true, isFromPage: true };
  merged.push(blank);
  return blank;
}

function fillText(target: MergedExample, text: string): void {
  target.example = { ...target.example, input: { text } };
  target.text = text;
  target.isFromPage = true;
}
