/** The examples taken from a puzzle's page. `docs/start.md` gives the file's format. */
import { formatJson, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import { type Demand, LIST, PART, readDocument, TEXT, TEXT_OR_NONE } from "./document.ts";
import { lockStored, type Store, storedPath, writeStored } from "./paths.ts";

/** One with no answer says that the part has none. */
export interface PageExample {
  readonly part: PartNumber;
  readonly input: string;
  readonly answer: string | null;
}

export function storedExamplesPath(store: Store, id: PuzzleId): string {
  return storedPath(store, id, "examples.json");
}

export function readStoredExamples(store: Store, id: PuzzleId): readonly PageExample[] {
  const check = ({ examples }: { examples: PageExample[] }, demand: Demand): void => {
    demand("examples", examples, LIST);
    for (const [index, example] of examples.entries()) {
      demand(`examples[${index}].part`, example?.part, PART);
      demand(`examples[${index}].input`, example.input, TEXT);
      demand(`examples[${index}].answer`, example.answer, TEXT_OR_NONE);
    }
  };
  return readDocument(storedExamplesPath(store, id), check)?.examples ?? [];
}

/** Takes the place of its part's example. */
export function storeExample(store: Store, id: PuzzleId, example: PageExample): Promise<void> {
  const path = storedExamplesPath(store, id);
  return lockStored(store, path, () => {
    const others = readStoredExamples(store, id).filter(({ part }) => part !== example.part);
    writeStored(
      store,
      path,
      formatJson({ version: 1, examples: [...others, example].sort((a, b) => a.part - b.part) }),
    );
  });
}
