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
import { readCachedPage } from "../online/page.ts";

const BLANK: Example = { input: { text: "" }, params: {}, answers: {}, slowParts: [], benchmark: false };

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
  const lacksText = texts.every((text) => text !== undefined && isBlank(text));
  const lacksAnswer = puzzle.examples.every(({ answers }) => answers[part] === undefined);
  // Among examples with text, an empty string is meant as it stands.
  const isEmpty = (example: Example, at: number): boolean =>
    lacksText || (examplePath(example) !== undefined && isBlank(texts[at] ?? "unread"));
  const wantsAnswer = needed === "answer" && lacksAnswer;
  const isWanted = wantsAnswer || (needed === "text" && lacksText);
  const found = isWanted || puzzle.examples.some(isEmpty) ? await foundExample(host, part) : undefined;
  if (found === undefined) return puzzle;

  const answers = lacksAnswer && found.answer !== undefined ? { [part]: found.answer } : {};
  const filled = (example: Example): Example => ({
    ...example,
    input: { text: found.text },
    answers: { ...example.answers, ...answers },
    isGuessed: true,
  });
  const givesAnswer = wantsAnswer && found.answer !== undefined;
  // An example that the user has pasted from the page would otherwise run twice.
  const examples = puzzle.examples.map((example, at) =>
    isEmpty(example, at) || (givesAnswer && texts[at] === found.text) ? filled(example) : example,
  );
  const isAdded = needed === "text" ? lacksText : givesAnswer;
  if (isAdded && !examples.some(({ isGuessed }) => isGuessed)) examples.push(filled(BLANK));
  return { ...puzzle, examples };
}

/** The stored example, else the text alone of the cached page's. Part 2 often has part 1's text. */
async function foundExample({ plugin, project }: PluginHost, part: PartNumber): Promise<Found | undefined> {
  if (plugin.isFile) return undefined;
  const stored = readStoredExamples(project, plugin as DayPlugin);
  const own = stored.find((each) => each.part === part);
  if (own) return own.answer === null ? undefined : { text: normalizeText(own.input), answer: own.answer };
  const page = await readCachedPage(project, plugin as DayPlugin);
  const onPage = page ? await findExamples(page) : [];
  const { input = "" } =
    onPage.find((each) => each.part === part) ?? [...stored, ...onPage].find((each) => each.part === 1) ?? {};
  return isBlank(input) ? undefined : { text: normalizeText(input) };
}
