import type { Input, PartNumber, PuzzleId } from "@aoc-workbench/core/host";
import type { PageExample, Store } from "@aoc-workbench/store";

/** Reads a day's cached page. The apps hand this in, so the runner needn't know the site. */
export interface PageReader {
  /** Guesses each part's example. The list is empty if no page is cached. */
  findExamples(store: Store, id: PuzzleId): Promise<PageExample[]>;
  /** Whether the page or the answers file shows the part as solved for this input. */
  isSolved(
    store: Store,
    id: PuzzleId,
    part: PartNumber,
    input: Input | undefined,
  ): Promise<boolean>;
}
