/** The file of recorded answers and submissions. `docs/check.md` gives its format. */

import { formatJson, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import { type Demand, LIST, OBJECT, PART, readDocument, TEXT, TEXT_OR_NONE } from "./document.ts";
import { lockStored, type Store, storedPath, writeStored } from "./paths.ts";

const VERDICTS = ["right", "wrong", "too-high", "too-low"] as const;

export interface RecordedAnswer {
  readonly answer: string;
  /** `null` for an answer that the site accepted while no input was stored. */
  readonly inputHash: string | null;
  readonly source: "check" | "site";
}

export interface Submission {
  readonly part: PartNumber;
  readonly answer: string;
  readonly verdict: (typeof VERDICTS)[number];
  readonly at: string;
  /** Without it, the guess counts for any input. */
  readonly inputHash?: string | null | undefined;
}

/** A guess whose reply is not known. */
export type Pending = Omit<Submission, "verdict">;

export interface Answers {
  readonly version: number;
  readonly answers: Partial<Record<PartNumber, RecordedAnswer>>;
  readonly submissions: Submission[];
  /** When the site will take the next answer. */
  lockedUntil?: string;
  /** The newest guess whose reply is not known. */
  pending?: Pending | undefined;
  /** Those before it, oldest first. */
  earlierPending?: Pending[] | undefined;
}

/** Every guess whose reply is not known, oldest first. */
export function pendingGuesses({ earlierPending, pending }: Answers): Pending[] {
  return [...(earlierPending ?? []), ...(pending ? [pending] : [])];
}

export function setPendingGuesses(answers: Answers, guesses: readonly Pending[]): void {
  answers.pending = guesses.at(-1);
  answers.earlierPending = guesses.length > 1 ? guesses.slice(0, -1) : undefined;
}

export function readAnswers(store: Store, id: PuzzleId): Answers {
  return (
    readDocument(storedPath(store, id, "answers.json"), checkFields) ?? {
      version: 1,
      answers: {},
      submissions: [],
    }
  );
}

/** Reads, changes and writes the file as one step, so that two commands at once lose no record. `save` writes it early. */
export function updateAnswers<Result>(
  store: Store,
  id: PuzzleId,
  change: (answers: Answers, save: () => void) => Promise<Result> | Result,
): Promise<Result> {
  const path = storedPath(store, id, "answers.json");
  return lockStored(store, path, async () => {
    const answers = readAnswers(store, id);
    let saved = formatJson(answers);
    const save = (): void => {
      if (formatJson(answers) !== saved) writeStored(store, path, formatJson(answers));
      saved = formatJson(answers);
    };
    const result = await change(answers, save);
    save();
    return result;
  });
}

function checkFields(document: Answers, demand: Demand): void {
  const { answers, submissions, lockedUntil, pending, earlierPending } = document;
  const checkAnswer = (field: string, entry: Pick<Submission, "answer" | "inputHash">): void => {
    demand(field, entry, OBJECT);
    demand(`${field}.answer`, entry.answer, TEXT);
    demand(`${field}.inputHash`, entry.inputHash, TEXT_OR_NONE);
  };
  demand("answers", answers, OBJECT);
  for (const [part, entry] of Object.entries(answers)) {
    demand("a key of answers", Number(part), PART);
    checkAnswer(`answers.${part}`, entry);
  }
  demand("submissions", submissions, LIST);
  for (const [index, entry] of submissions.entries()) {
    checkAnswer(`submissions[${index}]`, entry);
    demand(`submissions[${index}].part`, entry.part, PART);
    demand(`submissions[${index}].verdict`, entry.verdict, [
      `one of ${VERDICTS.join(", ")}`,
      (value) => VERDICTS.some((each) => each === value),
    ]);
  }
  demand("lockedUntil", lockedUntil, [
    "a date",
    (value) => value === undefined || !Number.isNaN(Date.parse(value as string)),
  ]);
  demand("earlierPending", earlierPending ?? [], LIST);
  for (const [index, entry] of pendingGuesses(document).entries()) {
    const field = entry === pending ? "pending" : `earlierPending[${index}]`;
    checkAnswer(field, entry);
    demand(`${field}.part`, entry.part, PART);
  }
}
