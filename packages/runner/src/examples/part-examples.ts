/**
 * Gives every command the same list of a part's examples. They have two sources: the day's own are
 * declared in `definePuzzle`, and its page examples are stored in `DD.examples.json`.
 */
import {
  displayPath,
  type Example,
  exampleJobs,
  type Job,
  normalizeText,
  type PartNumber,
  type PuzzleOutline,
  resolveParams,
} from "@aoc-workbench/core/host";
import { type PageExample, readPageExamples, storedPath } from "@aoc-workbench/store";
import { loadExampleInput, loadStoredInput } from "../input.ts";
import type { PluginHost } from "../plugin-host.ts";
import type { DayPlugin } from "../plugins/manifest.ts";
import { isUsable, type MergedExample, mergeExamples, type OwnExample } from "./merge.ts";

export type Host = Pick<PluginHost, "project" | "plugin" | "pageReader">;

/** The day as one part sees it. `examples` has both parts', so that both number them alike. */
export interface PartExamples extends PuzzleOutline {
  /** A job for each example that this part runs. */
  readonly jobs: readonly Omit<Job<Example>, "strategy">[];
  /** The example to run if no flag names one. */
  readonly main: Example | undefined;
}

interface Options {
  /** Takes a text from the cached page, if the day has no example text from either source. */
  readonly usesCachedPage?: boolean;
}

export async function partExamples(
  host: Host,
  puzzle: PuzzleOutline,
  part: PartNumber,
  options: Options = {},
): Promise<PartExamples> {
  const hasAnswer = ({ answers }: Example): boolean => answers[part] !== undefined;
  const ownExamples = await loadOwnExamples(puzzle);
  const pageExamples = await loadPageExamples(host, ownExamples, options);
  if (pageExamples.length === 0) {
    const jobs = exampleJobs(puzzle).filter((job) => job.part === part);
    return { ...puzzle, jobs, main: puzzle.examples.find(hasAnswer) ?? puzzle.examples[0] };
  }

  const ofPart1 = mergeExamples(ownExamples, pageExamples, 1);
  const ofPart2 = mergeExamples(ownExamples, pageExamples, 2);
  const ofThisPart = part === 1 ? ofPart1 : ofPart2;
  await markAsGuesses(host, part, [...ofPart1, ...ofPart2]);

  const ownCount = ownExamples.length;
  const own = ofThisPart.slice(0, ownCount).map(({ example }) => example);
  const added = [...ofPart1.slice(ownCount), ...ofPart2.slice(ownCount)];
  const examples = [...own, ...added.map(({ example }) => example)];
  const jobs = ofThisPart
    .filter(({ isForPart }) => isForPart)
    .map(({ example }) => ({
      part,
      input: example,
      params: resolveParams(puzzle, part, example.params),
      expected: example.answers[part],
    }));
  return { ...puzzle, examples, jobs, main: own.find(hasAnswer) ?? jobs[0]?.input ?? examples[0] };
}

/** Whether a text is that of an example, of either part. */
export async function isExampleText(
  host: Host,
  puzzle: PuzzleOutline,
  text: string,
  options: Options = {},
): Promise<boolean> {
  const ownExamples = await loadOwnExamples(puzzle);
  const pageExamples = await loadPageExamples(host, ownExamples, options);
  return (
    ownExamples.some((each) => each.text === text) ||
    pageExamples.some((each) => isUsable(each) && normalizeText(each.input) === text)
  );
}

function loadOwnExamples(puzzle: PuzzleOutline): Promise<OwnExample[]> {
  const load = async (example: Example): Promise<OwnExample> => {
    // An unreadable file is ignored here, because the run that uses it reports the error.
    const input = await loadExampleInput(puzzle, example).catch(() => undefined);
    return { example, text: input?.text };
  };
  return Promise.all(puzzle.examples.map(load));
}

async function loadPageExamples(
  { project, plugin, pageReader }: Host,
  ownExamples: readonly OwnExample[],
  { usesCachedPage }: Options,
): Promise<readonly PageExample[]> {
  if (plugin.isFile) return [];
  const day = plugin as DayPlugin;
  const stored = readPageExamples(project, day);
  const hasAnyText = stored.length > 0 || ownExamples.some(({ text }) => text);
  if (hasAnyText || !usesCachedPage) return stored;

  // The guessed answers are left out: the user has had no chance to see or correct them.
  const found = await pageReader.findExamples(project, day);
  return found.map(({ part, input }) => ({ part, input }));
}

/**
 * What came from the page is a guess, so each such example in `merged` gets advice on how to change
 * it. Once the part is solved, its guessed answer is dropped, so that it can't fail a right solver.
 */
async function markAsGuesses(
  { project, plugin, pageReader }: Host,
  part: PartNumber,
  merged: readonly MergedExample[],
): Promise<void> {
  const day = plugin as DayPlugin;
  const file = displayPath(storedPath(project, day, "examples.json"));
  const pageAdvice =
    "This example was found on the page, and may be wrong. " +
    `To change it, press e under aoc start, or edit ${file}`;
  // A damaged input or answers file is reported by the commands that need it.
  const isSolved = await loadStoredInput(day)
    .then((input) => pageReader.isSolved(project, day, part, input))
    .catch(() => false);

  for (const each of merged.filter(({ isFromPage }) => isFromPage)) {
    each.example = { ...each.example, answers: isSolved ? {} : each.example.answers, pageAdvice };
  }
}
