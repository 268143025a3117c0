/** The file of recorded answers and submissions. `docs/check.md` gives its format. */

import { existsSync } from "node:fs";
import { AocError, asJson, type PartNumber, type PuzzleId, readJson, shown } from "@aoc-workbench/core/host";
import { withLock } from "./lock.ts";
import { type Store, storedPath, writeStored } from "./paths.ts";

const VERSION = 1;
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
}

export interface Answers {
  readonly version: number;
  readonly answers: Partial<Record<PartNumber, RecordedAnswer>>;
  readonly submissions: Submission[];
  /** When the site will take the next answer. */
  lockedUntil?: string;
}

export function readAnswers(store: Store, id: PuzzleId): Answers {
  const path = storedPath(store, id, "answers.json");
  if (!existsSync(path)) return { version: VERSION, answers: {}, submissions: [] };
  const refusal = (fault: string, advice: string): AocError =>
    new AocError("BAD_FILE", `${shown(path)} ${fault}, and is left as it is. ${advice}`);

  let stored: Answers | null;
  try {
    stored = readJson(path) as Answers | null;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw refusal(`is damaged (${error.message})`, "Mend it, or move it away.");
  }
  if (stored && stored.version > VERSION)
    throw refusal(`has the newer version ${stored.version}`, "Upgrade aoc-workbench.");
  if (!stored || !isWellFormed(stored))
    throw refusal("is damaged (a field is missing or wrong)", "Mend it, or move it away.");
  return stored;
}

/** Reads, changes and writes the file as one step, so that two commands at once lose no record. */
export function updateAnswers<Result>(
  store: Store,
  id: PuzzleId,
  change: (answers: Answers) => Promise<Result> | Result,
): Promise<Result> {
  const path = storedPath(store, id, "answers.json");
  return withLock(path, async () => {
    const answers = readAnswers(store, id);
    const before = JSON.stringify(answers);
    const result = await change(answers);
    if (JSON.stringify(answers) !== before) writeStored(store, path, asJson(answers));
    return result;
  });
}

function isWellFormed({ version, answers, submissions, lockedUntil }: Answers): boolean {
  const isRecorded = ([part, entry]: [string, RecordedAnswer | null]): boolean =>
    /^[12]$/.test(part) &&
    typeof entry?.answer === "string" &&
    (entry.inputHash === null || typeof entry.inputHash === "string");
  const isSubmission = (entry: Submission | null): boolean =>
    typeof entry?.answer === "string" && [1, 2].includes(entry.part) && VERDICTS.includes(entry.verdict);
  return (
    version === VERSION &&
    answers?.constructor === Object &&
    Object.entries(answers).every(isRecorded) &&
    Array.isArray(submissions) &&
    submissions.every(isSubmission) &&
    (lockedUntil === undefined || !Number.isNaN(Date.parse(lockedUntil)))
  );
}
