/** Fills the gaps in a day's examples with the one that was found on the puzzle's page. */

import {
  type Example,
  isBlank,
  normalizeText,
  type PartNumber,
  type PuzzleOutline,
} from "@aoc-workbench/core/host";
import { type DayPlugin, examplePath, loadExampleInput, type PluginHost } from "@aoc-workbench/runner";
import { findExamples } from "@aoc-workbench/site";
import { readStoredExamples } from "@aoc-workbench/store";
import { readCachedPage } from "../online/page.ts";

const BLANK_EXAMPLE: Example = {
  input: { text: "" },
  params: {},
  answers: {},
  slowParts: [],
  benchmark: false,
};

interface FoundExample {
  readonly text: string;
  readonly answer?: string;
}

/**
 * Returns the puzzle with its examples completed for one part. An empty example file gets the found text.
 * The found example is added if none of the day's own has what is `needed`.
 */
export async function withFoundExample(
  host: PluginHost,
  puzzle: PuzzleOutline,
  part: PartNumber,
  needed: "text" | "answer",
): Promise<PuzzleOutline> {
  // An unreadable example file is ignored here, because the run that uses it reports the error.
  const texts = await Promise.all(
    puzzle.examples.map((example) =>
      loadExampleInput(puzzle, example).then(
        ({ text }) => text,
        () => undefined,
      ),
    ),
  );
  const lacksText = texts.every((text) => text !== undefined && isBlank(text));
  const lacksAnswer = puzzle.examples.every(({ answers }) => answers[part] === undefined);
  // If another example has text, an empty string is deliberate, and only an empty file is filled.
  const isEmpty = (example: Example, at: number): boolean =>
    lacksText || (examplePath(example) !== undefined && isBlank(texts[at] ?? "unread"));
  const wantsAnswer = needed === "answer" && lacksAnswer;
  const isWanted = wantsAnswer || (needed === "text" && lacksText);
  const found = isWanted || puzzle.examples.some(isEmpty) ? await readFoundExample(host, part) : undefined;
  if (found === undefined) return puzzle;

  const answers = lacksAnswer && found.answer !== undefined ? { [part]: found.answer } : {};
  const fill = (example: Example): Example => ({
    ...example,
    input: { text: found.text },
    answers: { ...example.answers, ...answers },
    isGuessed: true,
  });
  const givesAnswer = wantsAnswer && found.answer !== undefined;
  // An example that the user has pasted from the page would otherwise run twice.
  const examples = puzzle.examples.map((example, at) =>
    isEmpty(example, at) || (givesAnswer && texts[at] === found.text) ? fill(example) : example,
  );
  const isAdded = needed === "text" ? lacksText : givesAnswer;
  if (isAdded && !examples.some(({ isGuessed }) => isGuessed)) examples.push(fill(BLANK_EXAMPLE));
  return { ...puzzle, examples };
}

/** Returns the stored example, or else the cached page's without its answer. Part 2 falls back on part 1's text. */
async function readFoundExample(
  { plugin, project }: PluginHost,
  part: PartNumber,
): Promise<FoundExample | undefined> {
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
