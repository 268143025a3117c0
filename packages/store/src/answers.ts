/** The file of recorded answers and submissions. `docs/check.md` gives its format. */

import { formatJson, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import {
  ARRAY,
  type CheckField,
  OBJECT,
  OPTIONAL_STRING,
  PART,
  type Rule,
  readDocument,
  STRING,
} from "./document.ts";
import { lockStored, type Store, storedPath, writeStored } from "./paths.ts";

export const VERDICTS = ["right", "wrong", "too-high", "too-low"] as const;
const VERDICT: Rule = [`one of ${VERDICTS.join(", ")}`, (value) => VERDICTS.includes(value as Verdict)];
const OPTIONAL_DATE: Rule = ["a date", (at) => at === undefined || !Number.isNaN(Date.parse(at as string))];

export type Verdict = (typeof VERDICTS)[number];

export interface RecordedAnswer {
  readonly answer: string;
  /** The hash is `null` if the site accepted the answer while no input was stored. */
  readonly inputHash: string | null;
  readonly source: "check" | "site";
}

export interface Submission {
  readonly part: PartNumber;
  readonly answer: string;
  readonly verdict: Verdict;
  readonly at: string;
  /** A guess without a hash counts for any input. */
  readonly inputHash?: string | null | undefined;
}

/** A guess whose reply is not known. */
export type PendingGuess = Omit<Submission, "verdict">;

export interface Answers {
  readonly version: number;
  readonly answers: Partial<Record<PartNumber, RecordedAnswer>>;
  readonly submissions: Submission[];
  /** The time from which the site takes another answer. */
  lockedUntil?: string;
  /** The guesses whose replies are not known, oldest first. */
  pending: PendingGuess[];
}

/** The file has the newest pending guess apart from the older ones. */
interface AnswersFile extends Omit<Answers, "pending"> {
  readonly pending?: PendingGuess | undefined;
  readonly earlierPending?: PendingGuess[] | undefined;
}

export function readAnswers(store: Store, id: PuzzleId): Answers {
  const file = readDocument(storedPath(store, id, "answers.json"), validateAnswers);
  const { pending, earlierPending, ...rest } = file ?? { version: 1, answers: {}, submissions: [] };
  return { ...rest, pending: [...(earlierPending ?? []), ...(pending ? [pending] : [])] };
}

function formatAnswers({ pending, ...rest }: Answers): string {
  const earlierPending = pending.length > 1 ? pending.slice(0, -1) : undefined;
  return formatJson({ ...rest, pending: pending.at(-1), earlierPending } satisfies AnswersFile);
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
      if (formatAnswers(answers) !== saved) writeStored(store, path, formatAnswers(answers));
      saved = formatAnswers(answers);
    };
    const result = await change(answers, save);
    save();
    return result;
  });
}

function validateAnswers(document: AnswersFile, checkField: CheckField): void {
  const { answers, submissions, lockedUntil, pending, earlierPending } = document;
  const checkAnswer = (field: string, entry: Pick<Submission, "answer" | "inputHash">): void => {
    checkField(field, entry, OBJECT);
    checkField(`${field}.answer`, entry.answer, STRING);
    checkField(`${field}.inputHash`, entry.inputHash, OPTIONAL_STRING);
  };
  const checkGuess = (field: string, guess: PendingGuess): void => {
    checkAnswer(field, guess);
    checkField(`${field}.part`, guess.part, PART);
  };
  checkField("answers", answers, OBJECT);
  for (const [part, entry] of Object.entries(answers)) {
    checkField("a key of answers", Number(part), PART);
    checkAnswer(`answers.${part}`, entry);
  }
  checkField("submissions", submissions, ARRAY);
  for (const [index, entry] of submissions.entries()) {
    checkGuess(`submissions[${index}]`, entry);
    checkField(`submissions[${index}].verdict`, entry.verdict, VERDICT);
  }
  checkField("lockedUntil", lockedUntil, OPTIONAL_DATE);
  checkField("earlierPending", earlierPending ?? [], ARRAY);
  for (const [index, entry] of (earlierPending ?? []).entries())
    checkGuess(`earlierPending[${index}]`, entry);
  if (pending) checkGuess("pending", pending);
}
