/** Works out the next state from an event. Nothing here has a side effect. */

import { ESCAPE } from "@aoc-workbench/terminal";
import { showsInputByDefault, showsInputOutput } from "./runs.ts";
import { firstUnsolved, isAccepted, type Run, type State } from "./state.ts";
import { awaitsExample, nextStep } from "./submission.ts";

export type Event =
  /** A source, an example or the input has changed on disk. */
  | { readonly kind: "saved" }
  /** The list of runs has been made, or made again. */
  | { readonly kind: "planned"; readonly runs: readonly Run[] }
  /** One run has started, made progress or ended. */
  | { readonly kind: "run"; readonly id: string; readonly patch: RunPatch }
  | { readonly kind: "key"; readonly key: string }
  | { readonly kind: "patch"; readonly patch: StatePatch };

/** Fields that replace the state's own, from the clock, the store or the site. */
export type StatePatch = Partial<Omit<State, "runs">>;
type RunPatch = Pick<Run, "startedAt" | "progress" | "outcome">;

const DOUBLE_PRESS_MS = 500;
const CANCELLED_BY_SAVE = "A file has changed, so the submission is cancelled.";
/** `e` cancels too, since a new example could clear a warning, and the answer would leave. */
const CANCELLING_KEYS = [ESCAPE, "n", "e"];

export function update(state: State, event: Event): State {
  return reviewOutputOverride(reviewSubmission(applyEvent(state, event)));
}

function applyEvent(state: State, event: Event): State {
  switch (event.kind) {
    case "saved":
      return handleSave(state);
    case "planned": {
      // A run that was planned before keeps its progress and its outcome.
      const earlier = (run: Run): Run | undefined => state.runs?.find(({ id }) => id === run.id);
      return { ...state, runs: event.runs.map((run) => ({ ...earlier(run), ...run })) };
    }
    case "run": {
      const patched = (run: Run): Run => (run.id === event.id ? { ...run, ...event.patch } : run);
      return { ...state, runs: state.runs?.map(patched) };
    }
    case "key":
      return handleKey({ ...state, notice: undefined }, event.key);
    case "patch":
      return { ...state, ...event.patch };
  }
}

/** A save discards the results, and cancels a submission that would have sent one of them. */
function handleSave(state: State): State {
  // A submission that was only asking about its warnings ends without a notice.
  const wasWaiting = state.submission && !state.submission.unconfirmed;
  // The notice survives another save, since an editor may save again after formatting.
  const showsNotice = wasWaiting || state.notice === CANCELLED_BY_SAVE;
  return {
    ...state,
    runs: undefined,
    loadError: undefined,
    submission: undefined,
    lastSubmitKey: undefined,
    notice: showsNotice ? CANCELLED_BY_SAVE : undefined,
  };
}

function handleKey(state: State, key: string): State {
  if (key === "s") return requestSubmission(state);
  if (key === "y") return confirmSubmission(state);
  if (key === "p") return toggleInputOutput(state);
  if (state.submission && CANCELLING_KEYS.includes(key)) {
    return { ...state, submission: undefined, notice: "The submission is cancelled." };
  }
  return state;
}

function requestSubmission(state: State): State {
  const { submission, lastSubmitKey, now } = state;
  const part = firstUnsolved(state);
  if (part === undefined) return { ...state, notice: "Both parts are already solved." };
  if (lastSubmitKey) {
    // A second press must not repeat the answer that is on its way, or spill into the next part.
    const spillsOver = lastSubmitKey.part !== part && now - lastSubmitKey.at < DOUBLE_PRESS_MS;
    if (state.awaitsReply || spillsOver) {
      // The press is ignored but for its time, so that a key that is held down stays ignored.
      return { ...state, lastSubmitKey: { ...lastSubmitKey, at: now } };
    }
  }
  return { ...state, submission: submission ?? { part }, lastSubmitKey: { part, at: now } };
}

/** `y` counts only while the footer offers it, and confirms only the warnings that it shows. */
function confirmSubmission(state: State): State {
  const { submission } = state;
  if (submission === undefined) return state;
  const isOffered = submission.unconfirmed !== undefined || awaitsExample(state);
  if (!isOffered) return state;
  const { part, confirmed = [], unconfirmed = [] } = submission;
  return { ...state, submission: { part, confirmed: [...confirmed, ...unconfirmed] } };
}

/** Toggling back to the default removes the override. */
function toggleInputOutput(state: State): State {
  const shows = !showsInputOutput(state);
  return { ...state, outputOverride: shows === showsInputByDefault(state) ? undefined : shows };
}

/** Cancels a submission that can't go on, and notes the warnings that the user is asked about. */
function reviewSubmission(state: State): State {
  const { submission } = state;
  const step = nextStep(state);
  if (submission === undefined || step === undefined) return state;
  const cancelled = { ...state, submission: undefined };
  if (isAccepted(state, submission.part)) return cancelled;
  if (step.kind === "refuse") return { ...cancelled, notice: `Nothing was sent. ${step.reason}` };
  if (step.kind === "ask") {
    return { ...state, submission: { ...submission, unconfirmed: step.warnings } };
  }
  // Only `y` gets past a warning. If one goes away by itself, the answer must not leave unasked.
  return submission.unconfirmed ? cancelled : state;
}

/**
 * If `p` has turned the input's output on, that override ends once the examples pass. Otherwise the
 * output would bury the next example that fails.
 */
function reviewOutputOverride(state: State): State {
  const isSpent = state.outputOverride && state.runs && showsInputByDefault(state);
  return isSpent ? { ...state, outputOverride: undefined } : state;
}
