import type { Input, PartNumber, PuzzleId } from "@aoc-workbench/core/host";
import { acceptedAnswer, type PageExample, type Store } from "@aoc-workbench/store";
import { findExamples } from "./examples/find.ts";
import { readCachedPage, readHistory } from "./history.ts";

/** What the runner needs to know of a cached page. The apps hand this to it. */
export const pageReader = {
  async findExamples(store: Store, id: PuzzleId): Promise<PageExample[]> {
    const page = await readCachedPage(store, id);
    return page ? findExamples(page) : [];
  },

  async isSolved(
    store: Store,
    id: PuzzleId,
    part: PartNumber,
    input: Input | undefined,
  ): Promise<boolean> {
    const history = await readHistory(store, id, input);
    return acceptedAnswer(history, part) !== undefined;
  },
};
