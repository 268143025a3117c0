/** A part's examples are the day's own, and then those that are kept from the page. Every command gets them here. */

import {
  displayPath,
  type Example,
  exampleJobs,
  isBlank,
  type Job,
  mainExample,
  normalizeText,
  type PartNumber,
  type PuzzleOutline,
} from "@aoc-workbench/core/host";
import {
  inputHash,
  knownAnswer,
  type PageExample,
  readAnswers,
  readStoredExamples,
  storedPath,
} from "@aoc-workbench/store";
import { examplePath, loadExampleInput, loadStoredInput } from "./input.ts";
import type { PluginHost } from "./plugin-host.ts";
import type { DayPlugin } from "./plugins/manifest.ts";

/** The day as one part sees it. `examples` has the other part's too, so that both number them alike. */
export interface PartExamples extends PuzzleOutline {
  readonly jobs: readonly Omit<Job<Example>, "strategy">[];
  /** The example that is taken where no other is named. */
  readonly main: Example | undefined;
}

/** What the cached page shows: the accepted answers, and the examples whose text stands in where none is kept. */
interface PageFacts {
  readonly accepted?: readonly string[] | undefined;
  readonly standIns?: readonly PageExample[] | undefined;
}

/** An example with its text, which is missing if its file can't be read. */
interface Draft {
  example: Example;
  readonly text: string | undefined;
}

type Host = Pick<PluginHost, "project" | "plugin">;

export async function partExamples(
  { project, plugin }: Host,
  puzzle: PuzzleOutline,
  part: PartNumber,
  { accepted = [], standIns = [] }: PageFacts = {},
): Promise<PartExamples> {
  const day = plugin as DayPlugin;
  const stored = plugin.isFile ? [] : readStoredExamples(project, day);
  let lists = [puzzle.examples, puzzle.examples];
  if (stored.length + standIns.length > 0) {
    const own = await Promise.all(puzzle.examples.map((example) => readDraft(puzzle, example)));
    const file = displayPath(storedPath(project, day, "examples.json"));
    const advice = `This example was found on the page, and may be wrong. To change it, press e under aoc start, or edit ${file}`;
    const found = { advice, isAdvisory: await isAnswerKnown(project, day, part, accepted) };
    lists = ([1, 2] as const).map((each) => merge(own, stored, standIns, each, found));
  }

  const ownCount = puzzle.examples.length;
  const list = lists[part - 1]!;
  const filled = list.slice(0, ownCount);
  const jobs = exampleJobs({ ...puzzle, examples: list }).filter((job) => job.part === part);
  const examples = [...filled, ...lists.flatMap((each) => each.slice(ownCount))];
  const ownMain = mainExample({ ...puzzle, examples: filled }, part);
  const main = (jobs.find(({ input }) => input === ownMain) ?? jobs[0])?.input ?? examples[0];
  return { ...puzzle, examples, jobs, main };
}

/** An unreadable file is ignored here, because the run that uses it reports the error. */
async function readDraft(puzzle: PuzzleOutline, example: Example): Promise<Draft> {
  return { example, text: (await loadExampleInput(puzzle, example).catch(() => undefined))?.text };
}

/** Fills the empty examples, and adds the kept ones. One whose text is there already only lends its answer. */
function merge(
  own: readonly Draft[],
  stored: readonly PageExample[],
  standIns: readonly PageExample[],
  part: PartNumber,
  found: Example["found"],
): Example[] {
  const entriesOf = (list: readonly PageExample[], wanted: PartNumber): PageExample[] =>
    list.filter((each) => each.part === wanted);
  const kept = entriesOf(stored, part).filter(({ answer }) => answer !== null);
  // A part with no entry borrows a text, since part 2 often reuses part 1's.
  const borrowed = [...entriesOf(standIns, part), ...entriesOf(stored, 1), ...standIns].slice(0, 1);
  const texts = (entriesOf(stored, part).length > 0 ? kept : borrowed).filter(({ input }) => !isBlank(input));
  const draftOf = ({ input }: PageExample, base?: Example): Draft => {
    const text = normalizeText(input);
    const blank = { params: {}, answers: {}, slowParts: [], benchmark: false };
    return { example: { ...blank, ...base, input: { text }, found }, text };
  };

  // If another example has text, an empty string is deliberate, and only an empty file is filled.
  const lacksText = own.every(({ text }) => text !== undefined && isBlank(text));
  const drafts = own.map(({ example, text }): Draft => {
    const isEmpty = lacksText || (examplePath(example) !== undefined && isBlank(text ?? "unread"));
    const filling = texts.find(({ answer }) => answer && answer === example.answers[part]) ?? texts[0];
    return isEmpty && filling ? draftOf(filling, example) : { example, text };
  });

  for (const entry of kept) {
    const twins = drafts.filter(({ text }) => text === normalizeText(entry.input));
    const draft = twins[0] ?? draftOf(entry);
    if (twins.length === 0) drafts.push(draft);
    if (entry.answer == null || twins.some(({ example }) => example.answers[part] !== undefined)) continue;
    const { example } = draft;
    draft.example = { ...example, answers: { ...example.answers, [part]: entry.answer }, found };
  }
  if (drafts.length === 0 && texts[0] && standIns.length > 0) drafts.push(draftOf(texts[0]));
  return drafts.map(({ example }) => example);
}

async function isAnswerKnown(
  project: Host["project"],
  day: DayPlugin,
  part: PartNumber,
  onPage: readonly string[],
): Promise<boolean> {
  try {
    const input = await loadStoredInput(day);
    const answers = readAnswers(project, day);
    return (
      knownAnswer({ id: day, answers, onPage, inputHash: input ? inputHash(input.text) : null }, part) !==
      undefined
    );
  } catch {
    // A damaged input or record is reported by the commands that need it.
    return false;
  }
}
