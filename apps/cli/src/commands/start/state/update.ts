import { ESCAPE } from "@aoc-workbench/terminal";
import { showsInputByDefault, showsInputOutput } from "./runs.ts";
import { awaitsExample, nextStep } from "./sending.ts";
import { firstUnsolved, isAccepted, type Run, type State } from "./state.ts";

export type Event =
  /** A source, an example or the input has changed on disk. */
  | { readonly kind: "saved" }
  | { readonly kind: "planned"; readonly runs: readonly Run[] }
  | { readonly kind: "run"; readonly id: string; readonly patch: RunPatch }
  | { readonly kind: "key"; readonly key: string }
  | { readonly kind: "patch"; readonly patch: StatePatch };

/** Fields that replace the state's own, from the clock, the store or the site. */
export type StatePatch = Partial<Omit<State, "runs">>;
type RunPatch = Pick<Run, "startedAt" | "progress" | "outcome">;

const DOUBLE_PRESS_MS = 500;
const CANCELLED_BY_SAVE = "A file has changed, so the send is cancelled.";

export function update(state: State, event: Event): State {
  const next = reviewSend(applyEvent(state, event));
  // An override to show the output ends once the examples pass, so that the next failure isn't buried.
  return next.outputOverride && next.runs && showsInputByDefault(next)
    ? { ...next, outputOverride: undefined }
    : next;
}

function applyEvent(state: State, event: Event): State {
  switch (event.kind) {
    case "saved": {
      const isWaiting = state.send && !state.send.unconfirmed;
      // The notice survives another save, since an editor may save again after formatting.
      const notice =
        isWaiting || state.notice === CANCELLED_BY_SAVE ? CANCELLED_BY_SAVE : undefined;
      const cleared = {
        runs: undefined,
        loadError: undefined,
        send: undefined,
        lastSendKey: undefined,
      };
      return { ...state, ...cleared, notice };
    }
    case "planned": {
      const runs = event.runs.map((run) => ({
        ...state.runs?.find(({ id }) => id === run.id),
        ...run,
      }));
      return { ...state, runs };
    }
    case "run": {
      const runs = state.runs?.map((run) =>
        run.id === event.id ? { ...run, ...event.patch } : run,
      );
      return { ...state, runs };
    }
    case "key":
      return handleKey({ ...state, notice: undefined }, event.key);
    case "patch":
      return { ...state, ...event.patch };
  }
}

function handleKey(state: State, key: string): State {
  const { send } = state;
  if (key === "s") return handleSendKey(state);
  if (key === "p") {
    const shows = !showsInputOutput(state);
    return { ...state, outputOverride: shows === showsInputByDefault(state) ? undefined : shows };
  }
  if (send === undefined) return state;
  // `e` cancels too, because another example could clear a warning and send the answer by surprise.
  if ([ESCAPE, "n", "e"].includes(key))
    return { ...state, send: undefined, notice: "The send is cancelled." };
  if (key !== "y" || !(send.unconfirmed || awaitsExample(state))) return state;
  const confirmed = [...(send.confirmed ?? []), ...(send.unconfirmed ?? [])];
  return { ...state, send: { part: send.part, confirmed } };
}

function handleSendKey(state: State): State {
  const { send, lastSendKey, now } = state;
  const part = firstUnsolved(state);
  if (part === undefined) return { ...state, notice: "Both parts are already solved." };
  // A second press must not repeat the answer that is being sent, or spill over into the next part.
  const isRepeat =
    lastSendKey &&
    (state.awaitsReply || (lastSendKey.part !== part && now - lastSendKey.at < DOUBLE_PRESS_MS));
  if (isRepeat) return { ...state, lastSendKey: { ...lastSendKey, at: now } };
  return { ...state, send: send ?? { part }, lastSendKey: { part, at: now } };
}

/** Cancels a send that can't go on, and asks about any warnings. Only `y` gets a send past them. */
function reviewSend(state: State): State {
  const { send } = state;
  const step = nextStep(state);
  if (send === undefined || step === undefined) return state;
  if (isAccepted(state, send.part)) return { ...state, send: undefined };
  if (step.kind === "refuse")
    return { ...state, send: undefined, notice: `Nothing was sent. ${step.reason}` };
  if (step.kind === "ask") return { ...state, send: { ...send, unconfirmed: step.warnings } };
  return send.unconfirmed ? { ...state, send: undefined } : state;
}
