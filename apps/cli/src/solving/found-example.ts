/** Fills the gaps in a day's examples with the one that was found on the puzzle's page. */

import {
  type Example,
  isBlank,
  normalizeText,
  type PartNumber,
  type PuzzleOutline,
} from "@aoc-workbench/core/host";
import { type DayPlugin, exampleInput, examplePath, type PluginHost } from "@aoc-workbench/runner";
import { findExamples } from "@aoc-workbench/site";
import { readStoredExamples } from "@aoc-workbench/store";
import { storedPage } from "../online/page.ts";

interface Found {
  readonly text: string;
  readonly answer?: string;
}

/**
 * The puzzle with its examples as one part has them. An empty file takes the found text. The found
 * example is added where the day has no example with what is `needed`.
 */
export async function withFoundExample(
  host: PluginHost,
  puzzle: PuzzleOutline,
  part: PartNumber,
  needed: "text" | "answer",
): Promise<PuzzleOutline> {
  // A file that can't be read is reported where it is used.
  const texts = await Promise.all(
    puzzle.examples.map((example) =>
      exampleInput(puzzle, example).then(
        ({ text }) => text,
        () => undefined,
      ),
    ),
  );
  const isEmptyFile = (example: Example, at: number): boolean =>
    examplePath(example) !== undefined && texts[at] !== undefined && isBlank(texts[at]);
  const lacksAnswer = puzzle.examples.every(({ answers }) => answers[part] === undefined);
  const isLacking = needed === "answer" ? lacksAnswer : puzzle.examples.every(isEmptyFile);
  const found = isLacking || puzzle.examples.some(isEmptyFile) ? await foundExample(host, part) : undefined;
  if (found === undefined) return puzzle;

  const input = { text: found.text };
  const guessedAnswers = found.answer === undefined ? {} : { [part]: found.answer };
  const examples = puzzle.examples.map((example, at): Example => {
    // An example that the user has pasted from the page would otherwise run twice.
    const isFound =
      isEmptyFile(example, at) ||
      (lacksAnswer && found.answer !== undefined && texts[at] === found.text && needed === "answer");
    if (!isFound) return example;
    const answers = lacksAnswer ? { ...example.answers, ...guessedAnswers } : example.answers;
    return { ...example, input, answers, isGuessed: true };
  });
  const isAdded =
    isLacking &&
    !examples.some(({ isGuessed }) => isGuessed) &&
    (needed === "text" || found.answer !== undefined);
  if (isAdded)
    examples.push({
      input,
      params: {},
      answers: guessedAnswers,
      slowParts: [],
      benchmark: false,
      isGuessed: true,
    });
  return { ...puzzle, examples };
}

/** The stored example, else the text alone of the cached page's. Part 2 often has part 1's text. */
async function foundExample({ plugin, project }: PluginHost, part: PartNumber): Promise<Found | undefined> {
  if (plugin.isFile) return undefined;
  const stored = readStoredExamples(project, plugin as DayPlugin);
  const own = stored.find((each) => each.part === part);
  if (own) return own.answer === null ? undefined : { text: normalizeText(own.input), answer: own.answer };
  const page = await storedPage(project, plugin as DayPlugin);
  const onPage = page ? await findExamples(page) : [];
  const { input = "" } =
    onPage.find((each) => each.part === part) ?? [...stored, ...onPage].find((each) => each.part === 1) ?? {};
  return isBlank(input) ? undefined : { text: normalizeText(input) };
}
