import { show } from "./checks.ts";
import { type Key, StateTable } from "./states/state-table.ts";

/**
 * Returns the state after `count` steps, and skips whole cycles once a state repeats. `step` may change its state in place.
 * @example afterSteps(1, (n) => (3 * n) % 7, 1e15) // 4
 */
export function afterSteps<State>(
  start: State,
  step: (state: State) => State,
  count: number,
  key?: Key<State>,
): State {
  if (!Number.isSafeInteger(count) || count < 0)
    throw new RangeError(`The count of steps is ${show(count)}. Give a safe integer from 0 up.`);
  const seen = new StateTable<State>(key);
  let state = start;
  let done = 0;
  for (; done < count && seen.getOrInsert(state, done) === done; done++) {
    state = step(state);
    if (state === undefined)
      throw new TypeError("A step gave undefined. Return the state, even one that was changed in place.");
  }
  const left = done < count ? (count - done) % (done - seen.getOrInsert(state, done)) : 0;
  for (let extra = 0; extra < left; extra++) state = step(state);
  return state;
}
