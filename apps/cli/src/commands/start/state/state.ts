/** The state of `aoc start` as plain data. Events change it, and the screen, runs and sender follow it. */

import { isLastStar, type Job, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import type { PartExamples, Plugin, SolveResult } from "@aoc-workbench/runner";
import type { Block } from "@aoc-workbench/site";
import { type AnswerHistory, countStars, firstUnsolvedPart } from "@aoc-workbench/store";
import { judgeAnswer, judgeFailure, type Verdict } from "../../../judging/judge.ts";
import { canFail } from "../../../running/examples.ts";
import type { Picker } from "./picker.ts";

export interface State {
  readonly now: number;
  readonly day: Pick<Plugin, "name" | "title" | "entry">;
  readonly history: AnswerHistory;
  /** The number of parts on the cached page. */
  readonly partsOnPage: number;
  /** The number of parts whose example has been looked for, and planned. */
  readonly partsSearched: number;
  /** The blocks on the cached page, by whose names the footer says which are in use. */
  readonly blocks: readonly Block[];
  readonly page: "idle" | "fetching" | "failed";
  /** The runs for the current source and input. They are undefined until the day has loaded. */
  readonly runs?: readonly Run[] | undefined;
  readonly loadError?: string | undefined;
  /** Whether runs must take turns, because two of them have written the same file. */
  readonly runsInTurn?: boolean;
  readonly send?: PendingSend | undefined;
  /** The last press of `s` since the last save, which is used to detect a double press. */
  readonly lastSendKey?: { readonly part: PartNumber; readonly at: number } | undefined;
  readonly throttledUntil?: number;
  /** Whether an answer has been sent, and its reply has not arrived yet. */
  readonly awaitsReply?: boolean;
  /** Whether the input's output is shown, if the user has overridden the default with `p`. */
  readonly outputOverride?: boolean | undefined;
  readonly picker?: Picker | undefined;
  /** A message that stays in the footer until the next key or save. */
  readonly notice?: string | undefined;
}

/** One part on one example, or on the input. */
export interface Run {
  /** The id depends only on what is run, so that a result survives a new plan. */
  readonly id: string;
  readonly part: PartNumber;
  readonly isExample: boolean;
  readonly name: string;
  /** The job is missing if there is nothing to run, and then `outcome` says why. */
  readonly job?: Job;
  /** The jobs of all of the part's examples, including the slow ones. Only the input's run has them. */
  readonly exampleJobs?: PartExamples["jobs"];
  readonly startedAt?: number;
  readonly progress?: number;
  readonly outcome?: Outcome;
}

export type Outcome =
  | ({ readonly kind: "returned" } & SolveResult)
  | { readonly kind: "failed" | "skipped"; readonly message: string };

/** A send that `s` has requested, and whose answer has not been sent yet. */
export interface PendingSend {
  readonly part: PartNumber;
  /** The warnings that the user is being asked to confirm. */
  readonly unconfirmed?: readonly string[] | undefined;
  /** The warnings that the user has confirmed with `y`. Once set, the send waits for no example. */
  readonly confirmed?: readonly string[];
}

export function initialState(day: State["day"] & PuzzleId, now: number): State {
  const answers = { answers: {}, submissions: [], pending: [] };
  const history = { id: day, answers, onPage: [], inputHash: null };
  return { now, day, history, partsOnPage: 0, partsSearched: 0, blocks: [], page: "idle" };
}

export function firstUnsolved({ history }: State): PartNumber | undefined {
  return firstUnsolvedPart(history);
}

export function isAccepted({ history }: State, part: PartNumber): boolean {
  return part <= countStars(history);
}

export function isUnlocked(state: State, part: PartNumber): boolean {
  return part === 1 || countStars(state.history) > 0 || state.partsOnPage > 1;
}

/** Returns the part whose example `e` picks. */
export function partToPick({ history, partsOnPage }: State): PartNumber {
  return countStars(history) > 0 && partsOnPage > 1 && !isLastStar(history.id, 2) ? 2 : 1;
}

export function examplesOf({ runs = [] }: State, part: PartNumber): Run[] {
  return runs.filter((run) => run.part === part && run.isExample);
}

export function inputRunOf({ runs = [] }: State, part: PartNumber): Run | undefined {
  return runs.find((run) => run.part === part && !run.isExample);
}

/** Returns `null` for a part that is still `todo`, and `undefined` if the run has not returned. */
export function answerOf(run: Pick<Run, "outcome"> | undefined): string | null | undefined {
  return run?.outcome?.kind === "returned" ? run.outcome.answer : undefined;
}

/** A verdict is never stored, because a new plan can give a finished run another expected answer. */
export function verdictOf({ job, outcome }: Pick<Run, "job" | "outcome">): Verdict | undefined {
  if (job && outcome?.kind === "failed") return judgeFailure(job);
  return job && outcome?.kind === "returned" ? judgeAnswer(job, outcome.answer) : undefined;
}

export function hasFailed(run: Run): boolean {
  return (verdictOf(run)?.status ?? run.outcome?.kind) === "failed";
}

/** Whether an example can hold back a send, and the input's printing. One without a job may have failed to be planned. */
export function isDecisive({ isExample, job }: Run): boolean {
  return isExample && (job === undefined || canFail(job));
}
