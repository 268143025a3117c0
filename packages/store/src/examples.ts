/** The examples taken from a puzzle's page. `docs/start.md` gives the file's format. */
import { formatJson, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import { ARRAY, type CheckField, OPTIONAL_STRING, PART, readDocument, STRING } from "./document.ts";
import { lockStored, type Store, storedPath, writeStored } from "./paths.ts";

export interface PageExample {
  readonly part: PartNumber;
  readonly input: string;
  /** The answer is absent if none is known. `null` records that the part has no example. */
  readonly answer?: string | null | undefined;
}

export function readStoredExamples(store: Store, id: PuzzleId): readonly PageExample[] {
  const validate = ({ examples }: { examples: PageExample[] }, checkField: CheckField): void => {
    checkField("examples", examples, ARRAY);
    for (const [index, example] of examples.entries()) {
      checkField(`examples[${index}].part`, example?.part, PART);
      // The file may be edited by hand, where these two forms come naturally.
      if (Number.isSafeInteger(example.answer)) Object.assign(example, { answer: String(example.answer) });
      if (example.answer === null) Object.assign(example, { input: example.input ?? "" });
      checkField(`examples[${index}].input`, example.input, STRING);
      checkField(`examples[${index}].answer`, example.answer, OPTIONAL_STRING);
    }
  };
  return readDocument(storedPath(store, id, "examples.json"), validate)?.examples ?? [];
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
    writeStored(store, path, formatJson({ version: 1, examples }));
  });
}
