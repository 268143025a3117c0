/** The state of `aoc start` as plain data, and the questions that are asked of it. */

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
  /** What the site has said of earlier submissions. */
  readonly history: AnswerHistory;

  /** The number of parts on the cached page. */
  readonly partsOnPage: number;
  /** The number of parts whose page example has been looked for, and planned if found. */
  readonly partsSearched: number;
  /** The blocks on the cached page, by whose names the footer says which are in use. */
  readonly blocks: readonly Block[];
  readonly pageStatus: "idle" | "fetching" | "failed";

  /** The runs for the current source and input. They are undefined until the day has loaded. */
  readonly runs?: readonly Run[] | undefined;
  readonly loadError?: string | undefined;
  /** Whether runs must take turns, because two of them have written the same file. */
  readonly runsInTurn?: boolean;

  readonly submission?: RequestedSubmission | undefined;
  /** The last press of `s` since the last save, which is used to detect a double press. */
  readonly lastSubmitKey?: { readonly part: PartNumber; readonly at: number } | undefined;
  /** The time until which the throttle holds back the submission's request. */
  readonly throttledUntil?: number;
  /** Whether an answer has been sent, and its reply has not arrived yet. */
  readonly awaitsReply?: boolean;

  /** Whether the input's output is shown, if the user has overridden the default with `p`. */
  readonly outputOverride?: boolean | undefined;
  /** The questions behind `e`, while they are open. */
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
  /** On the input's run: all of the part's examples, even slow ones, for the guards. */
  readonly exampleJobs?: PartExamples["jobs"];
  readonly startedAt?: number;
  readonly progress?: number;
  readonly outcome?: Outcome;
}

export type Outcome =
  | ({ readonly kind: "returned" } & SolveResult)
  | { readonly kind: "failed" | "skipped"; readonly message: string };

/** A submission that `s` has requested, and whose answer has not left yet. */
export interface RequestedSubmission {
  readonly part: PartNumber;
  /** The warnings that the user is being asked to confirm. */
  readonly unconfirmed?: readonly string[] | undefined;
  /** The warnings that `y` has confirmed. If this is set, even empty, no example is awaited. */
  readonly confirmed?: readonly string[];
}

export function initialState(day: State["day"] & PuzzleId, now: number): State {
  const answers = { answers: {}, submissions: [], pending: [] };
  const history = { id: day, answers, onPage: [], inputHash: null };
  return { now, day, history, partsOnPage: 0, partsSearched: 0, blocks: [], pageStatus: "idle" };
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

/** Whether the page that is being fetched may still bring this part's example. */
export function isAwaitingPage({ pageStatus, partsSearched }: State, part: PartNumber): boolean {
  return pageStatus === "fetching" && partsSearched < part;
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

/** A verdict is worked out each time, since a new plan can change a run's expected answer. */
export function verdictOf({ job, outcome }: Pick<Run, "job" | "outcome">): Verdict | undefined {
  if (job === undefined) return undefined;
  if (outcome?.kind === "failed") return judgeFailure(job);
  if (outcome?.kind === "returned") return judgeAnswer(job, outcome.answer);
  return undefined;
}

export function hasFailed(run: Run): boolean {
  const verdict = verdictOf(run);
  // A run that could not be planned has no job, and so no verdict.
  return verdict ? verdict.status === "failed" : run.outcome?.kind === "failed";
}

/**
 * Whether a run is an example that expects an answer. While it runs or fails, it holds back a
 * submission and the input's output. One with no job counts too, so that an example that can't be
 * read holds them back.
 */
export function isRequiredExample({ isExample, job }: Run): boolean {
  return isExample && (job === undefined || canFail(job));
}
