/** The file of recorded answers and submissions. `docs/check.md` gives its format. */

import { formatJson, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import * as v from "valibot";
import { DOCUMENT_VERSION, PART, readDocument } from "./document.ts";
import { lockStored, type Store, storedPath } from "./paths.ts";
import { writeAtomically } from "./write.ts";

export const VERDICTS = ["right", "wrong", "too-high", "too-low"] as const;

/** An answer that was submitted while no input was stored has no hash, and counts for any input. */
const ANSWER = v.object({ answer: v.string(), inputHash: v.nullish(v.string()) });
const PENDING_SUBMISSION = v.object({ ...ANSWER.entries, part: PART });
const SUBMISSION = v.object({ ...PENDING_SUBMISSION.entries, verdict: v.picklist(VERDICTS) });
const DATE = v.pipe(
  v.string(),
  v.check((text) => !Number.isNaN(Date.parse(text)), "a date"),
);
/** `v.record` accepts an array, so arrays are refused first. */
const BY_PART = v.pipe(
  v.unknown(),
  v.check((answers) => !Array.isArray(answers), "an object"),
  v.record(v.picklist(["1", "2"]), ANSWER),
);
const FILE = v.object({
  answers: BY_PART,
  submissions: v.array(SUBMISSION),
  lockedUntil: v.optional(DATE),
  /** Only the newest pending submission. `Answers` has it in one list with `earlierPending`. */
  pending: v.nullish(PENDING_SUBMISSION),
  earlierPending: v.nullish(v.array(PENDING_SUBMISSION)),
});

export type Verdict = (typeof VERDICTS)[number];
/** The answer that a part must give. `source` says whether `aoc check` or the site has set it. */
export type RecordedAnswer = v.InferOutput<typeof ANSWER> & { readonly source?: "check" | "site" };
/** A submission whose reply is not known. `at` is the time at which it was sent. */
export type PendingSubmission = v.InferOutput<typeof PENDING_SUBMISSION> & { readonly at?: string };
export type Submission = PendingSubmission & { readonly verdict: Verdict };

/** What a puzzle's answers file holds. */
export interface Answers {
  readonly answers: Partial<Record<PartNumber, RecordedAnswer>>;
  readonly submissions: Submission[];
  /** The time from which the site takes another answer. */
  lockedUntil?: string | undefined;
  /** The submissions whose replies are not known, oldest first. */
  pending: PendingSubmission[];
}

export function readAnswers(store: Store, id: PuzzleId): Answers {
  const file = readDocument(storedPath(store, id, "answers.json"), FILE);
  if (file === undefined) return { answers: {}, submissions: [], pending: [] };
  const { pending: newest, earlierPending, ...rest } = file;
  const pending = [...(earlierPending ?? [])];
  if (newest) pending.push(newest);
  return { ...rest, pending };
}

function formatAnswers({ pending, ...rest }: Answers): string {
  const earlierPending = pending.length > 1 ? pending.slice(0, -1) : undefined;
  return formatJson({
    version: DOCUMENT_VERSION,
    ...rest,
    pending: pending.at(-1),
    earlierPending,
  });
}

/**
 * Lets `change` edit the answers in place, and then writes them if they differ. The file is locked
 * meanwhile, so that concurrent commands lose no record. `change` can call `save` to write early.
 */
export function updateAnswers<Result>(
  store: Store,
  id: PuzzleId,
  change: (answers: Answers, save: () => void) => Promise<Result> | Result,
): Promise<Result> {
  const path = storedPath(store, id, "answers.json");
  return lockStored(store, path, async () => {
    const answers = readAnswers(store, id);
    let savedText = formatAnswers(answers);
    const save = (): void => {
      const text = formatAnswers(answers);
      if (text !== savedText) writeAtomically(path, text);
      savedText = text;
    };
    const result = await change(answers, save);
    save();
    return result;
  });
}
