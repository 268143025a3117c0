/** The examples taken from a puzzle's page. `docs/start.md` gives the file's format. */
import {
  formatJson,
  normalizeText,
  type PartNumber,
  type PuzzleId,
} from "@aoc-workbench/core/host";
import * as v from "valibot";
import { PART, readDocument } from "./document.ts";
import { lockStored, type Store, storedPath } from "./paths.ts";
import { writeAtomically } from "./write.ts";

export interface PageExample {
  readonly part: PartNumber;
  readonly input: string;
  /** The answer is absent if none is known. `null` is no example, and records that one was dropped. */
  readonly answer?: string | null | undefined;
}

/** One change to a part's examples. `drop` is a text. A text that is kept already just gets the new answer. */
export interface ExampleEdit {
  readonly drop?: string;
  readonly keep?: { readonly input: string; readonly answer: string };
}

/** The file may be edited by hand, where a number as the answer, and `null` with no input, come naturally. */
const ANSWER = v.union([v.string(), v.pipe(v.number(), v.safeInteger("in quotes"))]);
const FIELDS = { part: PART, input: v.nullish(v.string()), answer: v.nullish(ANSWER) };
const ENTRY = v.pipe(
  v.looseObject({}),
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && explainMisspeltKey(dataset.value);
    if (message) addIssue({ message });
  }),
  v.object(FIELDS),
  v.check(({ input, answer }) => input != null || answer === null, "an example with an input"),
);
const FILE = v.object({ examples: v.array(ENTRY) });

type Entry = v.InferOutput<typeof ENTRY>;

export function readPageExamples(store: Store, id: PuzzleId): readonly PageExample[] {
  const file = readDocument(storedPath(store, id, "examples.json"), FILE);
  return (file?.examples ?? []).map(({ part, input, answer }) => ({
    part,
    input: input ?? "",
    answer: typeof answer === "number" ? String(answer) : answer,
  }));
}

/** Whether a part has a kept example, or an entry which says that it has none. */
export function hasExampleEntry(store: Store, id: PuzzleId, part: PartNumber): boolean {
  return readPageExamples(store, id).some((each) => each.part === part);
}

/** Keeps the page's example for each part that has no entry, unless the user has dropped its text from part 1. */
export function addPageExamples(
  store: Store,
  id: PuzzleId,
  found: readonly PageExample[],
): Promise<void> {
  return updateEntries(store, id, (entries) => {
    for (const { part, input, answer } of found) {
      if (entries.some((each) => each.part === part)) continue;
      const inUse = entries.filter((each) => each.answer !== null);
      const wasDropped =
        hasDropped(entries, 1) &&
        findEntry(found, 1, input) !== undefined &&
        findEntry(inUse, 1, input) === undefined;
      entries.push(wasDropped ? noExample(part) : { part, input, answer: answer ?? undefined });
    }
  });
}

export function editExamples(
  store: Store,
  id: PuzzleId,
  part: PartNumber,
  { drop, keep }: ExampleEdit,
): Promise<void> {
  return updateEntries(store, id, (entries) => {
    const same = keep && findEntry(entries, part, keep.input);
    if (same) same.answer = keep.answer;
    const added = keep && !same ? [{ part, ...keep }] : [];
    const dropped = drop === undefined ? undefined : findEntry(entries, part, drop);
    if (dropped) entries.splice(entries.indexOf(dropped), 1, ...added);
    else entries.push(...added);
    if (dropped && !hasDropped(entries, part)) entries.push(noExample(part));
  });
}

/** Reads, changes and writes under the lock, so that whatever else the file holds is kept. */
function updateEntries(
  store: Store,
  id: PuzzleId,
  change: (entries: Entry[]) => void,
): Promise<void> {
  const path = storedPath(store, id, "examples.json");
  return lockStored(store, path, () => {
    const file = readDocument(path, FILE) ?? { version: 1, examples: [] };
    const before = formatJson(file);
    change(file.examples);
    if (formatJson(file) !== before) writeAtomically(path, formatJson(file));
  });
}

/** Without this entry, the page's example would be kept again. */
function noExample(part: PartNumber): Entry {
  return { part, input: "", answer: null };
}

function hasDropped(entries: readonly Entry[], part: PartNumber): boolean {
  return entries.some((each) => each.part === part && each.answer === null);
}

function findEntry(entries: readonly Entry[], part: PartNumber, text: string): Entry | undefined {
  return entries.find(
    (each) => each.part === part && normalizeText(each.input ?? "") === normalizeText(text),
  );
}

/** A key of the user's own is kept. Where one of ours is missing too, it is taken for a misspelling. */
function explainMisspeltKey(entry: Record<string, unknown>): string | undefined {
  const unknown = Object.keys(entry).find((key) => !Object.hasOwn(FIELDS, key));
  const missing = Object.keys(FIELDS).find((key) => !(key in entry));
  if (unknown === undefined || missing === undefined || entry.answer === null) return undefined;
  return `has the unknown key ${JSON.stringify(unknown)}, and no "${missing}"`;
}
