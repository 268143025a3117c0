/** The examples taken from a puzzle's page. `docs/start.md` gives the file's format. */
import { formatJson, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import * as v from "valibot";
import { PART, readDocument } from "./document.ts";
import { lockStored, type Store, storedPath } from "./paths.ts";
import { writeAtomically } from "./write.ts";

export interface PageExample {
  readonly part: PartNumber;
  readonly input: string;
  /** The answer is absent if none is known. `null` records that the part has no example. */
  readonly answer?: string | null | undefined;
}

/** The file may be edited by hand, where a number as the answer, and `null` with no input, come naturally. */
const ANSWER = v.union([v.string(), v.pipe(v.number(), v.safeInteger("in quotes"))]);
const ENTRY = v.pipe(
  v.object({ part: PART, input: v.nullish(v.string()), answer: v.nullish(ANSWER) }),
  v.check(({ input, answer }) => input != null || answer === null, "an example with an input"),
);

export function readStoredExamples(store: Store, id: PuzzleId): readonly PageExample[] {
  const file = readDocument(storedPath(store, id, "examples.json"), v.object({ examples: v.array(ENTRY) }));
  return (file?.examples ?? []).map(({ input, answer, ...rest }) => ({
    ...rest,
    input: input ?? "",
    answer: typeof answer === "number" ? String(answer) : answer,
  }));
}

/** Whether a part has a kept example, or an entry which says that it has none. */
export function hasExampleEntry(store: Store, id: PuzzleId, part: PartNumber): boolean {
  return readStoredExamples(store, id).some((each) => each.part === part);
}

/** Replaces a part's entries. With no example, one entry says so, or the page's would be kept again. */
export function storeExamples(
  store: Store,
  id: PuzzleId,
  part: PartNumber,
  entries: readonly PageExample[],
): Promise<void> {
  const path = storedPath(store, id, "examples.json");
  return lockStored(store, path, () => {
    const others = readStoredExamples(store, id).filter((each) => each.part !== part);
    const own = entries.length > 0 ? entries : [{ part, input: "", answer: null }];
    const examples = [...others, ...own].sort((a, b) => a.part - b.part);
    writeAtomically(path, formatJson({ version: 1, examples }));
  });
}
