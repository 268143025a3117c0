/** The file of recorded answers and submissions. `docs/check.md` gives its format. */

import { formatJson, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import * as v from "valibot";
import { PART, readDocument } from "./document.ts";
import { lockStored, type Store, storedPath } from "./paths.ts";
import { writeAtomically } from "./write.ts";

export const VERDICTS = ["right", "wrong", "too-high", "too-low"] as const;

/** An answer has no hash if it was sent while no input was stored, and then counts for any input. */
const ANSWER = v.object({ answer: v.string(), inputHash: v.nullish(v.string()) });
const GUESS = v.object({ ...ANSWER.entries, part: PART });
const SUBMISSION = v.object({ ...GUESS.entries, verdict: v.picklist(VERDICTS) });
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
  /** The file has the newest pending guess apart from the older ones. */
  pending: v.nullish(GUESS),
  earlierPending: v.nullish(v.array(GUESS)),
});

export type Verdict = (typeof VERDICTS)[number];
export type RecordedAnswer = v.InferOutput<typeof ANSWER> & { readonly source?: "check" | "site" };
/** A guess whose reply is not known. */
export type PendingSubmission = v.InferOutput<typeof GUESS> & { readonly at?: string };
export type Submission = PendingSubmission & { readonly verdict: Verdict };

export interface Answers {
  readonly answers: Partial<Record<PartNumber, RecordedAnswer>>;
  readonly submissions: Submission[];
  /** The time from which the site takes another answer. */
  lockedUntil?: string | undefined;
  /** The guesses whose replies are not known, oldest first. */
  pending: PendingSubmission[];
}

export function readAnswers(store: Store, id: PuzzleId): Answers {
  const file = readDocument(storedPath(store, id, "answers.json"), FILE);
  const { pending, earlierPending, ...rest } = file ?? { answers: {}, submissions: [] };
  return { ...rest, pending: [...(earlierPending ?? []), ...(pending ? [pending] : [])] };
}

function formatAnswers({ pending, ...rest }: Answers): string {
  const earlierPending = pending.length > 1 ? pending.slice(0, -1) : undefined;
  return formatJson({ version: 1, ...rest, pending: pending.at(-1), earlierPending });
}

/** Updates the file under a lock, so that concurrent commands lose no record. `save` writes it early. */
export function updateAnswers<Result>(
  store: Store,
  id: PuzzleId,
  change: (answers: Answers, save: () => void) => Promise<Result> | Result,
): Promise<Result> {
  const path = storedPath(store, id, "answers.json");
  return lockStored(store, path, async () => {
    const answers = readAnswers(store, id);
    let saved = formatAnswers(answers);
    const save = (): void => {
      if (formatAnswers(answers) !== saved) writeAtomically(path, formatAnswers(answers));
      saved = formatAnswers(answers);
    };
    const result = await change(answers, save);
    save();
    return result;
  });
}
