/** The morning as plain data. Events change it, and the screen, the runs and the sending are read from it. */

import { isLastStar, type Job, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import type { Plugin } from "@aoc-workbench/runner";
import type { Candidates } from "@aoc-workbench/site";
import { type AnswerHistory, countStars, firstUnsolvedPart } from "@aoc-workbench/store";
import type { JudgedResult } from "../../../running/run-job.ts";

export interface State {
  readonly now: number;
  readonly day: Pick<Plugin, "name" | "title" | "entry">;
  /** What the site has said. */
  readonly history: AnswerHistory;
  /** How many parts the stored page has. */
  readonly partsOnPage: number;
  readonly page: "idle" | "fetching" | "failed";
  /** For the source and the input as they are. Missing while the day loads, or if it can't. */
  readonly runs?: readonly Run[] | undefined;
  readonly loadFailure?: string | undefined;
  /** Set once two runs have written the same file, which they can't do side by side. */
  readonly runsInTurn?: boolean;
  readonly send?: WaitingSend | undefined;
  /** The last `s` since the last save, by which a double press is told. */
  readonly lastSendKey?: { readonly part: PartNumber; readonly at: number } | undefined;
  readonly throttledUntil?: number;
  /** Whether an answer has left, and its reply is still to come. */
  readonly awaitsReply?: boolean;
  /** The user's choice for the input's printing, where it differs from the usual rule. */
  readonly showsInput?: boolean | undefined;
  readonly picker?: Picker | undefined;
  /** Stays in the foot until the next key or save. */
  readonly notice?: string | undefined;
}

/** One part on one example, or on the input. */
export interface Run {
  /** The same for the same question, so that a result outlives a new plan. */
  readonly id: string;
  readonly part: PartNumber;
  readonly isExample: boolean;
  readonly name: string;
  /** Missing where there is nothing to run, and the outcome says why. */
  readonly job?: Job;
  /** On the input's run: the answers of all the part's examples, the slow ones too. */
  readonly exampleAnswers?: readonly (string | undefined)[];
  readonly startedAt?: number;
  readonly progress?: number;
  readonly outcome?: Outcome;
}

export type Outcome =
  | ({ readonly kind: "returned" } & JudgedResult)
  | { readonly kind: "failed" | "skipped"; readonly message: string };

/** What `s` has asked for, until the answer leaves. */
export interface WaitingSend {
  readonly part: PartNumber;
  /** The doubts that the user is being asked about. */
  readonly question?: readonly string[] | undefined;
  /** The doubts that `y` has overruled. Once this is set, no example is waited for. */
  readonly overruled?: readonly string[];
}

export interface Picker extends Candidates {
  readonly part: PartNumber;
  /** The example's text, once it is chosen. Its answer comes next. */
  readonly input?: string;
  /** The first choice on screen. */
  readonly from: number;
}

export function firstState(day: State["day"] & PuzzleId, now: number): State {
  const answers = { version: 1, answers: {}, submissions: [] };
  return {
    now,
    day,
    history: { id: day, answers, onPage: [], inputHash: null },
    partsOnPage: 0,
    page: "idle",
  };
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

/** The part whose example `e` picks. */
export function partToPick({ history, partsOnPage }: State): PartNumber {
  return countStars(history) > 0 && partsOnPage > 1 && !isLastStar(history.id, 2) ? 2 : 1;
}

export function examplesOf({ runs = [] }: State, part: PartNumber): Run[] {
  return runs.filter((run) => run.part === part && run.isExample);
}

export function inputRunOf({ runs = [] }: State, part: PartNumber): Run | undefined {
  return runs.find((run) => run.part === part && !run.isExample);
}

/** `null` for a part that is still `todo`, and `undefined` where nothing was returned. */
export function answerOf(run: Pick<Run, "outcome"> | undefined): string | null | undefined {
  return run?.outcome?.kind === "returned" ? run.outcome.answer : undefined;
}

export function hasFailed({ outcome }: Pick<Run, "outcome">): boolean {
  return (outcome?.kind === "returned" ? outcome.status : outcome?.kind) === "failed";
}
