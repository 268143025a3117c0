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
  resolveParams,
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
  text: string | undefined;
  isForPart: boolean;
}

type Host = Pick<PluginHost, "project" | "plugin">;

const PLAIN = { params: {}, answers: {}, slowParts: [], benchmark: false };

export async function partExamples(
  { project, plugin }: Host,
  puzzle: PuzzleOutline,
  part: PartNumber,
  { accepted = [], standIns = [] }: PageFacts = {},
): Promise<PartExamples> {
  const day = plugin as DayPlugin;
  const stored = plugin.isFile ? [] : readStoredExamples(project, day);
  if (stored.length + standIns.length === 0) {
    const jobs = exampleJobs(puzzle).filter((job) => job.part === part);
    return { ...puzzle, jobs, main: mainExample(puzzle, part) };
  }

  // An unreadable file is ignored here, because the run that uses it reports the error.
  const texts = await Promise.all(
    puzzle.examples.map(async (each) => (await loadExampleInput(puzzle, each).catch(() => undefined))?.text),
  );
  const file = displayPath(storedPath(project, day, "examples.json"));
  const advice = `This example was found on the page, and may be wrong. To change it, press e under aoc start, or edit ${file}`;
  const found = { advice, isAdvisory: await isAnswerKnown(project, day, part, accepted) };
  const lists = ([1, 2] as const).map((each) => {
    const own = puzzle.examples.map((example, at) => ({ example, text: texts[at], isForPart: true }));
    return merge(own, stored, standIns, each, found);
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
  const main = own.find(({ answers }) => answers[part] !== undefined) ?? jobs[0]?.input ?? examples[0];
  return { ...puzzle, examples, jobs, main };
}

/** Fills the empty ones of `drafts`, and adds the kept examples. One whose text is there already only lends its answer. */
function merge(
  drafts: Draft[],
  stored: readonly PageExample[],
  standIns: readonly PageExample[],
  part: PartNumber,
  found: NonNullable<Example["found"]>,
): Draft[] {
  const entriesOf = (list: readonly PageExample[], wanted: PartNumber): PageExample[] =>
    list.filter((each) => each.part === wanted);
  const hasText = ({ input }: PageExample): boolean => !isBlank(input);
  const kept = entriesOf(stored, part).filter((each) => each.answer !== null && hasText(each));
  // A part with no entry borrows a text, since part 2 often reuses part 1's.
  const borrowed = [...entriesOf(standIns, part), ...entriesOf(stored, 1), ...standIns].slice(0, 1);
  const sources = entriesOf(stored, part).length > 0 ? kept : borrowed.filter(hasText);
  const twinsOf = ({ input }: PageExample): Draft[] =>
    drafts.filter(({ text }) => text === normalizeText(input));
  const guessOf = (example: Example): Example => {
    const isAdvisory = found.isAdvisory || example.answers[part] === undefined;
    return { ...example, found: { ...found, isAdvisory } };
  };
  const draftOf = ({ input }: PageExample, base?: Example): Draft => {
    const text = normalizeText(input);
    return { example: guessOf({ ...PLAIN, ...base, input: { text } }), text, isForPart: true };
  };

  // If another example has text, an empty string is deliberate, and only an empty file is filled.
  const lacksText = drafts.every(({ text }) => text !== undefined && isBlank(text));
  // Where this part has a text of its own, the other part's might never end under its rules.
  const others = kept.length > 0 ? stored.filter((each) => each.part !== part && hasText(each)) : [];
  const othersTwins = others.flatMap(twinsOf);
  for (const draft of drafts) {
    const { example, text } = draft;
    const ownAnswer = example.answers[part];
    const isEmpty = lacksText || (examplePath(example) !== undefined && isBlank(text ?? "unread"));
    const source =
      sources.find(({ answer }) => answer && answer === ownAnswer) ??
      sources.find((each) => ownAnswer !== undefined || twinsOf(each).length === 0);
    if (isEmpty && source) Object.assign(draft, draftOf(source, example));
    const isForAny = Object.keys(example.answers).length === 0 && !othersTwins.includes(draft);
    draft.isForPart = ownAnswer !== undefined || (isForAny && draft.text !== "");
  }

  for (const entry of kept) {
    if (twinsOf(entry).length === 0) drafts.push(draftOf(entry));
    const twins = twinsOf(entry);
    if (twins.some(({ example }) => example.answers[part] !== undefined)) continue;
    const twin = twins[0]!;
    if (entry.answer == null && twin.isForPart) continue;
    twin.example = guessOf({ ...twin.example, answers: { ...twin.example.answers, [part]: entry.answer } });
    twin.isForPart = true;
  }
  if (drafts.length === 0 && sources[0] && standIns.length > 0) drafts.push(draftOf(sources[0]));
  return drafts;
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
