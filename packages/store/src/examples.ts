/**
 * The file of a puzzle's page examples. `docs/start.md` gives its format.
 *
 * An entry whose answer is `null` is no example. It records that the user has dropped one, so that
 * the example which is found on the page isn't stored anew.
 */
import {
  formatJson,
  normalizeText,
  type PartNumber,
  type PuzzleId,
} from "@aoc-workbench/core/host";
import * as v from "valibot";
import { DOCUMENT_VERSION, PART, readDocument } from "./document.ts";
import { lockStored, type Store, storedPath } from "./paths.ts";
import { writeAtomically } from "./write.ts";

export interface PageExample {
  readonly part: PartNumber;
  readonly input: string;
  /** The answer is absent if none is known, and `null` in the record of a dropped example. */
  readonly answer?: string | null | undefined;
}

/** One change to a part's page examples. With both fields, one example replaces the other. */
export interface ExampleEdit {
  /** The text of the example to remove. */
  readonly drop?: string;
  /** The example to store. If its text is stored already, that entry gets the new answer. */
  readonly add?: { readonly input: string; readonly answer: string };
}

// People edit the file by hand. So an answer may be a number, and a `null` answer needs no input.
const ANSWER = v.union([v.string(), v.pipe(v.number(), v.safeInteger("in quotes"))]);
const FIELDS = { part: PART, input: v.nullish(v.string()), answer: v.nullish(ANSWER) };
const ENTRY = v.pipe(
  v.looseObject({}),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const message = explainMisspeltKey(dataset.value);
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

/** Whether a part has a page example, or the record of a dropped one. */
export function hasExampleEntry(store: Store, id: PuzzleId, part: PartNumber): boolean {
  return readPageExamples(store, id).some((each) => each.part === part);
}

/** Stores the examples that were found on the page, for each part that has no entry yet. */
export function addPageExamples(
  store: Store,
  id: PuzzleId,
  found: readonly PageExample[],
): Promise<void> {
  return updateEntries(store, id, (entries) => {
    for (const { part, input, answer } of found) {
      if (entries.some((each) => each.part === part)) continue;
      // Part 2 often reuses the text of part 1, which the user may have found to be wrong.
      if (wasDroppedFromPart1(input, entries, found)) entries.push(droppedRecord(part));
      else entries.push({ part, input, answer: answer ?? undefined });
    }
  });
}

/**
 * The file records that an example was dropped, but not its text. So a text counts as dropped if
 * the page offers it for part 1, and part 1 has dropped an example and doesn't have this one.
 */
function wasDroppedFromPart1(
  text: string,
  entries: readonly Entry[],
  found: readonly PageExample[],
): boolean {
  if (!hasDropped(entries, 1) || findEntry(found, 1, text) === undefined) return false;
  const examples = entries.filter((each) => each.answer !== null);
  return findEntry(examples, 1, text) === undefined;
}

export function editExamples(
  store: Store,
  id: PuzzleId,
  part: PartNumber,
  { drop, add }: ExampleEdit,
): Promise<void> {
  return updateEntries(store, id, (entries) => {
    const dropped = drop === undefined ? undefined : findEntry(entries, part, drop);
    if (add) {
      const existing = findEntry(entries, part, add.input);
      // A new example takes the place of the one that it replaces.
      const place = dropped ? entries.indexOf(dropped) : entries.length;
      if (existing) existing.answer = add.answer;
      else entries.splice(place, 0, { part, ...add });
    }
    if (dropped) {
      entries.splice(entries.indexOf(dropped), 1);
      if (!hasDropped(entries, part)) entries.push(droppedRecord(part));
    }
  });
}

/** Lets `change` edit the entries in place, under the lock. Whatever else the file holds stays. */
function updateEntries(
  store: Store,
  id: PuzzleId,
  change: (entries: Entry[]) => void,
): Promise<void> {
  const path = storedPath(store, id, "examples.json");
  return lockStored(store, path, () => {
    const file = readDocument(path, FILE) ?? { version: DOCUMENT_VERSION, examples: [] };
    const before = formatJson(file);
    change(file.examples);
    const after = formatJson(file);
    if (after !== before) writeAtomically(path, after);
  });
}

function droppedRecord(part: PartNumber): Entry {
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

/**
 * Users may add keys of their own to an entry. But where one of our keys is missing too, an unknown
 * key is taken for its misspelling. A dropped example's record is exempt, since it needs no input.
 */
function explainMisspeltKey(entry: Record<string, unknown>): string | undefined {
  const unknown = Object.keys(entry).find((key) => !Object.hasOwn(FIELDS, key));
  const missing = Object.keys(FIELDS).find((key) => !(key in entry));
  if (unknown === undefined || missing === undefined || entry.answer === null) return undefined;
  return `has the unknown key ${JSON.stringify(unknown)}, and no "${missing}"`;
}
