import { type Key, StateIndex } from "./state-index.ts";

/** The state after `count` steps, skipping whole cycles once a state comes again. `step` may change its state in place. */
export function afterSteps<State>(
  start: State,
  step: (state: State) => State,
  count: number,
  key?: Key<State>,
): State {
  if (!Number.isSafeInteger(count) || count < 0)
    throw new RangeError(`${count} steps can't be counted exactly.`);
  const seen = new StateIndex<State>(key);
  let state = start;
  let done = 0;
  for (; done < count && seen.add(state) === done; done++) state = step(state);
  const left = done < count ? (count - done) % (done - seen.add(state)) : 0;
  for (let extra = 0; extra < left; extra++) state = step(state);
  return state;
}
