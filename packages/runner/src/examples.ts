/**
 * A part's examples are the day's own, then those kept for that part. Equal texts are one example,
 * and an empty file takes the first kept text. Every command gets them here.
 */

import {
  displayPath,
  type Example,
  exampleJobs,
  isBlank,
  type Job,
  normalizeText,
  PARTS,
  type PartNumber,
  type PuzzleOutline,
  resolveParams,
} from "@aoc-workbench/core/host";
import { findExamples, readCachedPage, readHistory } from "@aoc-workbench/site";
import {
  acceptedAnswer,
  type PageExample,
  readStoredExamples,
  storedPath,
} from "@aoc-workbench/store";
import { examplePath, loadExampleInput, loadStoredInput } from "./input.ts";
import type { PluginHost } from "./plugin-host.ts";
import type { DayPlugin } from "./plugins/manifest.ts";

export type Host = Pick<PluginHost, "project" | "plugin">;

/** The day as one part sees it. `examples` has the other part's too, so that both number them alike. */
export interface PartExamples extends PuzzleOutline {
  readonly jobs: readonly Omit<Job<Example>, "strategy">[];
  /** The example that is taken where no other is named. */
  readonly main: Example | undefined;
}

/** An example on its way into one part's list. */
interface Draft {
  example: Example;
  /** The text is missing if the example's file can't be read. */
  text: string | undefined;
  isForPart: boolean;
  /** Whether its text or its answer is a kept one. */
  isFound: boolean;
}

/** With `takesPageText`, the cached page gives a text to a day that has no other. */
export async function partExamples(
  host: Host,
  puzzle: PuzzleOutline,
  part: PartNumber,
  takesPageText = false,
): Promise<PartExamples> {
  const hasAnswer = ({ answers }: Example): boolean => answers[part] !== undefined;
  const { ownTexts, kept } = await readExamples(host, puzzle, takesPageText);
  if (kept.length === 0) {
    const jobs = exampleJobs(puzzle).filter((job) => job.part === part);
    return { ...puzzle, jobs, main: puzzle.examples.find(hasAnswer) ?? puzzle.examples[0] };
  }

  const file = displayPath(storedPath(host.project, host.plugin as DayPlugin, "examples.json"));
  const advice = `This example was found on the page, and may be wrong. To change it, press e under aoc start, or edit ${file}`;
  const lists = PARTS.map((each) => listDrafts(puzzle.examples, ownTexts, kept, each));
  // A found example is a guess, so it expects nothing of a solver that the site has proved right.
  const isAccepted = await hasAcceptedAnswer(host, part);
  for (const draft of lists.flat().filter(({ isFound }) => isFound)) {
    const answers = isAccepted ? {} : draft.example.answers;
    draft.example = { ...draft.example, answers, foundAdvice: advice };
  }

  const drafts = lists[part - 1]!;
  const own = drafts.slice(0, ownTexts.length).map(({ example }) => example);
  const added = lists.flatMap((list) => list.slice(ownTexts.length)).map(({ example }) => example);
  const jobs = drafts
    .filter(({ isForPart }) => isForPart)
    .map(({ example: input }) => {
      const params = resolveParams(puzzle, part, input.params);
      return { part, input, params, expected: input.answers[part] };
    });
  const examples = [...own, ...added];
  return { ...puzzle, examples, jobs, main: own.find(hasAnswer) ?? jobs[0]?.input ?? examples[0] };
}

/** Whether a text is that of an example, of either part. */
export async function isExampleText(
  host: Host,
  puzzle: PuzzleOutline,
  text: string,
  takesPageText: boolean,
): Promise<boolean> {
  const { ownTexts, kept } = await readExamples(host, puzzle, takesPageText);
  return (
    ownTexts.includes(text) ||
    kept.filter(isInUse).some(({ input }) => normalizeText(input) === text)
  );
}

async function readExamples(
  { project, plugin }: Host,
  puzzle: PuzzleOutline,
  takesPageText: boolean,
): Promise<{ ownTexts: (string | undefined)[]; kept: readonly PageExample[] }> {
  // An unreadable file is ignored here, because the run that uses it reports the error.
  const ownTexts = await Promise.all(
    puzzle.examples.map(
      async (each) => (await loadExampleInput(puzzle, each).catch(() => undefined))?.text,
    ),
  );
  if (plugin.isFile) return { ownTexts, kept: [] };
  const kept = readStoredExamples(project, plugin as DayPlugin);
  if (!takesPageText || kept.length > 0 || ownTexts.some(Boolean)) return { ownTexts, kept };
  const page = await readCachedPage(project, plugin as DayPlugin);
  const found = page ? await findExamples(page) : [];
  return { ownTexts, kept: found.map(({ part, input }) => ({ part, input })) };
}

/** Lists the day's own examples, completed by those kept for a part, and then the rest of those. */
function listDrafts(
  own: readonly Example[],
  ownTexts: readonly (string | undefined)[],
  kept: readonly PageExample[],
  part: PartNumber,
): Draft[] {
  const entries = kept.filter((each) => each.part === part);
  const othersTexts = kept
    .filter((each) => each.part !== part)
    .map(({ input }) => normalizeText(input));
  const drafts = own.map((example, at): Draft => {
    // An example whose text is kept for the other part might never end under this part's rules.
    const isForOtherPart =
      entries.length > 0 && ownTexts[at] !== "" && othersTexts.includes(ownTexts[at]!);
    const isForAnyPart = Object.keys(example.answers).length === 0 && !isForOtherPart;
    const isForPart = example.answers[part] !== undefined || isForAnyPart;
    return { example, text: ownTexts[at], isForPart, isFound: false };
  });
  /** Finds a match, and prefers one for which the day gives this part's answer. */
  const find = (isMatch: (draft: Draft) => boolean): Draft | undefined =>
    drafts.find((draft) => isMatch(draft) && draft.example.answers[part] !== undefined) ??
    drafts.find(isMatch);

  for (const { input, answer } of entries.filter(isInUse)) {
    const draft =
      find(({ text }) => text === normalizeText(input)) ?? find(isEmptyFile) ?? append(drafts);
    if (draft.text !== normalizeText(input)) setText(draft, input);
    // The day's own answer prevails.
    if (draft.example.answers[part] === undefined && (answer !== undefined || !draft.isForPart)) {
      draft.example = { ...draft.example, answers: { [part]: answer } };
      draft.isForPart = true;
      draft.isFound = true;
    }
  }

  // With no entry, part 2 fills its empty file from part 1, since the two often share a text.
  const emptyFile = entries.length === 0 && find(isEmptyFile);
  const first = kept.find((each) => each.part === 1 && isInUse(each));
  if (emptyFile && first) setText(emptyFile, first.input);
  return drafts;
}

function append(drafts: Draft[]): Draft {
  const example = { input: { text: "" }, params: {}, answers: {}, slowParts: [], benchmark: false };
  drafts.push({ example, text: "", isForPart: true, isFound: true });
  return drafts.at(-1)!;
}

function setText(draft: Draft, rawText: string): void {
  draft.text = normalizeText(rawText);
  draft.example = { ...draft.example, input: { text: draft.text } };
  draft.isFound = true;
}

function isEmptyFile({ example, text }: Draft): boolean {
  return examplePath(example) !== undefined && text !== undefined && isBlank(text);
}

function isInUse({ input, answer }: PageExample): boolean {
  return answer !== null && !isBlank(input);
}

async function hasAcceptedAnswer({ project, plugin }: Host, part: PartNumber): Promise<boolean> {
  const day = plugin as DayPlugin;
  // A damaged input or record is reported by the commands that need it.
  const history = await loadStoredInput(day)
    .then((input) => readHistory(project, day, input))
    .catch(() => undefined);
  return history !== undefined && acceptedAnswer(history, part) !== undefined;
}
