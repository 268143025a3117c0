/** The examples taken from a puzzle's page. `docs/start.md` gives the file's format. */
import { formatJson, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import { ARRAY, type CheckField, OPTIONAL_STRING, PART, readDocument, STRING } from "./document.ts";
import { lockStored, type Store, storedPath, writeStored } from "./paths.ts";

/** An entry without an answer records that the part has no example. */
export interface PageExample {
  readonly part: PartNumber;
  readonly input: string;
  readonly answer: string | null;
}

export function readStoredExamples(store: Store, id: PuzzleId): readonly PageExample[] {
  const validate = ({ examples }: { examples: PageExample[] }, checkField: CheckField): void => {
    checkField("examples", examples, ARRAY);
    for (const [index, example] of examples.entries()) {
      checkField(`examples[${index}].part`, example?.part, PART);
      checkField(`examples[${index}].input`, example.input, STRING);
      checkField(`examples[${index}].answer`, example.answer, OPTIONAL_STRING);
    }
  };
  return readDocument(storedPath(store, id, "examples.json"), validate)?.examples ?? [];
}

/** Stores an example in place of any earlier one for the same part. */
export function storeExample(store: Store, id: PuzzleId, example: PageExample): Promise<void> {
  const path = storedPath(store, id, "examples.json");
  return lockStored(store, path, () => {
    const others = readStoredExamples(store, id).filter(({ part }) => part !== example.part);
    const examples = [...others, example].sort((a, b) => a.part - b.part);
    writeStored(store, path, formatJson({ version: 1, examples }));
  });
}
