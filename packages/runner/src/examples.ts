/** A part's examples are the day's own, and then those that are kept from the page. Every command gets them here. */

import {
  displayPath,
  type Example,
  exampleJobs,
  isBlank,
  type Job,
  normalizeText,
  type PartNumber,
  type PuzzleOutline,
  resolveParams,
} from "@aoc-workbench/core/host";
import { findExamples, readCachedPage, readHistory } from "@aoc-workbench/site";
import { knownAnswer, type PageExample, readStoredExamples, storedPath } from "@aoc-workbench/store";
import { examplePath, loadExampleInput, loadStoredInput } from "./input.ts";
import type { PluginHost } from "./plugin-host.ts";
import type { DayPlugin } from "./plugins/manifest.ts";

/** The day as one part sees it. `examples` has the other part's too, so that both number them alike. */
export interface PartExamples extends PuzzleOutline {
  readonly jobs: readonly Omit<Job<Example>, "strategy">[];
  /** The example that is taken where no other is named. */
  readonly main: Example | undefined;
}

/** An example with its text, which is missing if its file can't be read. */
interface Draft {
  example: Example;
  text: string | undefined;
  /** Whether the part runs this example. */
  isForPart: boolean;
  /** Whether its text or its answer is from the page. */
  isFound?: boolean;
}

const BLANK_EXAMPLE = { params: {}, answers: {}, slowParts: [], benchmark: false };

/** With `takesPageText`, the text of the cached page's example stands in where none is kept. */
export async function partExamples(
  { project, plugin }: Pick<PluginHost, "project" | "plugin">,
  puzzle: PuzzleOutline,
  part: PartNumber,
  takesPageText = false,
): Promise<PartExamples> {
  const day = plugin as DayPlugin;
  const hasAnswer = ({ answers }: Example): boolean => answers[part] !== undefined;
  const stored = plugin.isFile ? [] : readStoredExamples(project, day);
  const page = takesPageText && !plugin.isFile ? await readCachedPage(project, day) : undefined;
  const standIns = page ? await findExamples(page) : [];
  if (stored.length + standIns.length === 0) {
    const jobs = exampleJobs(puzzle).filter((job) => job.part === part);
    return { ...puzzle, jobs, main: puzzle.examples.find(hasAnswer) ?? puzzle.examples[0] };
  }

  // An unreadable file is ignored here, because the run that uses it reports the error.
  const texts = await Promise.all(
    puzzle.examples.map(async (each) => (await loadExampleInput(puzzle, each).catch(() => undefined))?.text),
  );
  const file = displayPath(storedPath(project, day, "examples.json"));
  const advice = `This example was found on the page, and may be wrong. To change it, press e under aoc start, or edit ${file}`;
  // A damaged input or record is reported by the commands that need it.
  const history = await loadStoredInput(day)
    .then((input) => readHistory(project, day, input))
    .catch(() => undefined);
  const isKnown = history !== undefined && knownAnswer(history, part) !== undefined;
  const lists = ([1, 2] as const).map((each) => {
    const drafts: Draft[] = puzzle.examples.map((example, at) => ({
      example,
      text: texts[at],
      isForPart: true,
    }));
    merge(drafts, stored, standIns, each);
    for (const draft of drafts.filter(({ isFound }) => isFound)) {
      const isAdvisory = isKnown || draft.example.answers[each] === undefined;
      draft.example = { ...draft.example, found: { advice, isAdvisory } };
    }
    return drafts;
  });

  const drafts = lists[part - 1]!;
  const own = drafts.slice(0, texts.length).map(({ example }) => example);
  const kept = lists.flatMap((list) => list.slice(texts.length)).map(({ example }) => example);
  const jobs = drafts
    .filter(({ isForPart }) => isForPart)
    .map(({ example: input }) => {
      const params = resolveParams(puzzle, part, input.params);
      return { part, input, params, expected: input.answers[part] };
    });
  const examples = [...own, ...kept];
  const main = own.find(hasAnswer) ?? jobs[0]?.input ?? examples[0];
  return { ...puzzle, examples, jobs, main };
}

/** Whether a job's input is a found example whose failure doesn't count. */
export function isAdvisory({ input }: Pick<Job, "input">): boolean {
  return input.example?.found?.isAdvisory === true;
}

/** Completes the day's own examples in `drafts` with the kept ones, for one part. */
function merge(
  drafts: Draft[],
  stored: readonly PageExample[],
  standIns: readonly PageExample[],
  part: PartNumber,
): void {
  const entries = entriesOf(stored, part);
  const kept = entries.filter((each) => each.answer !== null && hasText(each));
  // A part with no entry borrows a text, since part 2 often reuses part 1's.
  const borrowed = [...entriesOf(standIns, part), ...entriesOf(stored, 1), ...standIns].slice(0, 1);
  const sources = entries.length > 0 ? kept : borrowed.filter(hasText);
  // Where this part has a text of its own, the other part's might never end under its rules.
  const otherPartsEntries =
    kept.length > 0 ? stored.filter((each) => each.part !== part && hasText(each)) : [];
  const leftToOtherPart = otherPartsEntries.flatMap((entry) => withSameText(drafts, entry));

  fillEmpty(drafts, sources, part);
  for (const draft of drafts) {
    const { answers } = draft.example;
    const isForAnyPart = Object.keys(answers).length === 0 && !leftToOtherPart.includes(draft);
    draft.isForPart = answers[part] !== undefined || (isForAnyPart && draft.text !== "");
  }
  for (const entry of kept) addKept(drafts, entry, part);
  if (drafts.length === 0 && sources[0] && standIns.length > 0) drafts.push(toDraft(sources[0]));
}

/** Gives each empty example the text that has its answer, or else the first that is free. */
function fillEmpty(drafts: readonly Draft[], sources: readonly PageExample[], part: PartNumber): void {
  // If another example has text, an empty string is deliberate, and only an empty file is filled.
  const lacksText = drafts.every(({ text }) => text !== undefined && isBlank(text));
  for (const draft of drafts) {
    const { example, text } = draft;
    const ownAnswer = example.answers[part];
    const isEmpty = lacksText || (examplePath(example) !== undefined && isBlank(text ?? "unread"));
    const source =
      sources.find(({ answer }) => answer && answer === ownAnswer) ??
      sources.find((each) => ownAnswer !== undefined || withSameText(drafts, each).length === 0);
    if (isEmpty && source) Object.assign(draft, toDraft(source, example));
  }
}

/** Adds a kept example. If its text is there already, it only lends its answer, and the day's own prevails. */
function addKept(drafts: Draft[], entry: PageExample, part: PartNumber): void {
  if (withSameText(drafts, entry).length === 0) drafts.push(toDraft(entry));
  const matches = withSameText(drafts, entry);
  if (matches.some(({ example }) => example.answers[part] !== undefined)) return;
  const draft = matches[0]!;
  if (entry.answer == null && draft.isForPart) return;
  const answers = { ...draft.example.answers, [part]: entry.answer };
  draft.example = { ...draft.example, answers };
  draft.isForPart = true;
  draft.isFound = true;
}

function toDraft({ input }: PageExample, base: Omit<Example, "input"> = BLANK_EXAMPLE): Draft {
  const text = normalizeText(input);
  return { example: { ...base, input: { text } }, text, isForPart: true, isFound: true };
}

function withSameText(drafts: readonly Draft[], { input }: PageExample): Draft[] {
  return drafts.filter(({ text }) => text === normalizeText(input));
}

function entriesOf(entries: readonly PageExample[], part: PartNumber): PageExample[] {
  return entries.filter((each) => each.part === part);
}

function hasText({ input }: PageExample): boolean {
  return !isBlank(input);
}
