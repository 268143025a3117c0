import { ESCAPE } from "@aoc-workbench/terminal";
import { showsInputByRule } from "./runs.ts";
import { awaitsExample, nextStep } from "./sending.ts";
import { firstUnsolved, isAccepted, type Run, type State } from "./state.ts";

export type Event =
  /** A source, an example or the input has changed on disk. */
  | { readonly kind: "saved" }
  | { readonly kind: "planned"; readonly runs: readonly Run[] }
  | {
      readonly kind: "run";
      readonly id: string;
      readonly news: Pick<Run, "startedAt" | "progress" | "outcome">;
    }
  | { readonly kind: "key"; readonly key: string }
  /** The waiting send's answer is on its way. */
  | { readonly kind: "left" }
  | { readonly kind: "news"; readonly news: News };

/** What the clock, the store or the site has to tell, which is taken as it comes. */
export type News = Partial<Omit<State, "runs">>;

const DOUBLE_PRESS_MS = 500;
const CANCELLED_BY_SAVE = "A file has changed, so the send is cancelled.";

export function update(state: State, event: Event): State {
  const next = reviewSend(apply(state, event));
  // Printing is shown "anyway" only until the examples pass, so that the next failure's trace is safe again.
  return next.showsInput && next.runs && showsInputByRule(next) ? { ...next, showsInput: undefined } : next;
}

function apply(state: State, event: Event): State {
  switch (event.kind) {
    case "saved": {
      const isWaiting = state.send && !state.send.question;
      // An editor may save twice, the second time formatted.
      const notice = isWaiting || state.notice === CANCELLED_BY_SAVE ? CANCELLED_BY_SAVE : undefined;
      return {
        ...state,
        runs: undefined,
        loadFailure: undefined,
        send: undefined,
        lastSendKey: undefined,
        notice,
      };
    }
    case "planned":
      return {
        ...state,
        runs: event.runs.map((run) => ({ ...state.runs?.find(({ id }) => id === run.id), ...run })),
      };
    case "run":
      return {
        ...state,
        runs: state.runs?.map((run) => (run.id === event.id ? { ...run, ...event.news } : run)),
      };
    case "key":
      return press({ ...state, notice: undefined }, event.key);
    case "left":
      return { ...state, send: undefined, awaitsReply: true };
    case "news":
      return { ...state, ...event.news };
  }
}

function press(state: State, key: string): State {
  const { send } = state;
  if (key === "s") return pressSend(state);
  if (key === "p") {
    const byRule = showsInputByRule(state);
    const isShown = state.showsInput ?? byRule;
    return { ...state, showsInput: isShown === byRule ? !isShown : undefined };
  }
  if (send === undefined) return state;
  // Another example could lift a doubt, and so send the answer by surprise.
  if ([ESCAPE, "n", "e"].includes(key))
    return { ...state, send: undefined, notice: "The send is cancelled." };
  if (key !== "y" || !(send.question || awaitsExample(state))) return state;
  return {
    ...state,
    send: { part: send.part, overruled: [...(send.overruled ?? []), ...(send.question ?? [])] },
  };
}

function pressSend(state: State): State {
  const { send, lastSendKey, now } = state;
  const part = firstUnsolved(state);
  if (part === undefined) return { ...state, notice: "Both parts are already solved." };
  // A second press must neither repeat the answer that is on its way, nor run on into the next part.
  const isRepeat =
    lastSendKey &&
    (state.awaitsReply || (lastSendKey.part !== part && now - lastSendKey.at < DOUBLE_PRESS_MS));
  if (isRepeat) return { ...state, lastSendKey: { ...lastSendKey, at: now } };
  return { ...state, send: send ?? { part }, lastSendKey: { part, at: now } };
}

/** Ends a send that can't go on, and turns a doubt into a question. Only `y` takes a send past its question. */
function reviewSend(state: State): State {
  const { send } = state;
  const step = nextStep(state);
  if (send === undefined || step === undefined) return state;
  if (isAccepted(state, send.part)) return { ...state, send: undefined };
  if (step.kind === "refuse")
    return { ...state, send: undefined, notice: `Nothing was sent. ${step.reason}` };
  if (step.kind === "ask") return { ...state, send: { ...send, question: step.warnings } };
  return send.question ? { ...state, send: undefined } : state;
}
