import { checkOneParameter, show } from "./checks.ts";
import { type Integer, toBigInt, toSameType } from "./exact.ts";
import type { Key } from "./states/keys.ts";
import { StateIds } from "./states/state-ids.ts";
import { StateList } from "./states/state-list.ts";

/**
 * The argument of `findCycle`. States are compared by content, or by what `key` returns.
 * @example const options: CycleOptions<number> = { start: 1, next: (n) => (3 * n) % 7 };
 */
export interface CycleOptions<State, Value extends Integer = number> {
  readonly start: State;
  /** Returns the next state. It may change the one that it is given. */
  readonly next: (state: NoInfer<State>) => NoInfer<State>;
  readonly key?: Key<NoInfer<State>>;
  /** Returns an integer that grows by the same amount in each period, such as a tower's height. */
  readonly value?: (state: NoInfer<State>) => Value;
}

/**
 * The result of `findCycle`.
 * @example const { first, period }: Cycle = findCycle({ start, next });
 */
export interface Cycle<Value extends Integer = number> {
  /** The number of steps after which the cycle begins. */
  readonly first: number;
  readonly period: number;
  /** Returns the value after any number of steps. Throws if it can't be told exactly. */
  readonly valueAt: (steps: number) => Value;
}

const OPTIONS = ["start", "next", "key", "value"];
const COUNT_ADVICE = "It gets only the state. Keep a count of your own, or put one in the state.";

/**
 * Steps until a state repeats. With `value` it runs a second period, to check that the value grows
 * evenly.
 * @example findCycle({ start, next, key: ({ top }) => top, value: heightOf }).valueAt(1e12)
 */
export function findCycle<State, Value extends Integer = number>(
  options: CycleOptions<State, Value>,
): Cycle<Value> {
  checkOptions(options);
  const { start, next, key, value } = options;
  const walk = new Walk(start, next, key);
  // The value after each number of steps, from 0 up.
  const values: Value[] = [];
  const step = (): void => {
    walk.step();
    if (value) values.push(checkValue(value(walk.state)));
  };

  if (value) values.push(checkValue(value(start)));
  let first = walk.firstVisit();
  while (first === walk.steps) {
    step();
    first = walk.firstVisit();
  }
  const period = walk.steps - first;
  if (!value) return { first, period, valueAt: throwForMissingValue };

  for (let left = period; left > 0; left--) step();
  if (walk.firstVisit() !== first) {
    const cause = `The key repeats after ${period} steps, but not after ${period} more.`;
    throw new RangeError(`${cause} Give a key that holds all that decides the next state.`);
  }
  return { first, period, valueAt: makeValueAt(values, first, period) };
}

/**
 * Returns the state after `count` steps, and skips whole cycles once a state repeats. `step` may
 * change its state in place.
 * @example afterSteps(1, (n) => (3 * n) % 7, 1e15) // 4
 */
export function afterSteps<State>(
  start: State,
  step: (state: State) => State,
  count: number,
  key?: Key<State>,
): State {
  checkSteps(count);
  const walk = new Walk(start, step, key);
  let first = 0;
  while (walk.steps < count) {
    first = walk.firstVisit();
    if (first < walk.steps) break;
    walk.step();
  }
  if (walk.steps === count) return walk.state;

  const period = walk.steps - first;
  for (let left = (count - walk.steps) % period; left > 0; left--) walk.step();
  const skipsCycles = walk.steps < count;
  if (key && skipsCycles) checkStateRepeats(walk, period);
  return walk.state;
}

/** Follows states from a start, and knows at which step each was first seen. */
class Walk<State> {
  state: State;
  steps = 0;
  private readonly next: (state: State) => State;
  private readonly seen: StateIds<State>;

  constructor(start: State, next: (state: State) => State, key: Key<State> | undefined) {
    this.state = start;
    this.next = checkOneParameter(next, "A step", COUNT_ADVICE);
    this.seen = new StateIds(key);
  }

  step(): void {
    const { next } = this;
    this.state = next(this.state);
    this.steps++;
    if (this.state === undefined) {
      throw new TypeError(
        "A step gave undefined. Return the state, even one that was changed in place.",
      );
    }
  }

  /** Returns the step at which the current state was first seen, which for a new one is `steps`. */
  firstVisit(): number {
    return this.seen.getOrInsert(this.state, this.steps);
  }
}

/** Walks one more period, to see whether the whole state repeats, and not just its key. */
function checkStateRepeats<State>(walk: Walk<State>, period: number): void {
  const seen = new StateList<unknown>();
  const before = fingerprint(walk.state, seen);
  for (let step = 0; step < period; step++) walk.step();
  if (fingerprint(walk.state, seen) === before) return;
  const cause = "The key repeats, but the states differ, so no cycle can be skipped.";
  const advice =
    "For something that grows, use findCycle with a value. Or leave it out of the state.";
  throw new RangeError(`${cause} ${advice}`);
}

/**
 * Returns a text that is the same for equal states: the state's id. The user may have given a key
 * because the state can't be compared whole. Then it is the ids of those fields that can be.
 */
function fingerprint(state: unknown, seen: StateList<unknown>): string {
  const idOf = (value: unknown): number | undefined => {
    try {
      return typeof value === "function" ? undefined : seen.add(value);
    } catch {
      return undefined;
    }
  };
  const id = idOf(state);
  if (id !== undefined) return String(id);
  const fields = Object.values(state as object);
  return fields.map(idOf).join();
}

/** Makes a cycle's `valueAt` from the values that were seen up to the end of its second period. */
function makeValueAt<Value extends Integer>(
  values: readonly Value[],
  first: number,
  period: number,
): (steps: number) => Value {
  const isGrowthEven = growsEvenly(values, first, period);
  return (steps) => {
    checkSteps(steps);
    if (steps < values.length) return values[steps]!;
    if (!isGrowthEven) {
      const cause = `The value doesn't grow by the same amount in each period of ${period} steps.`;
      throw new RangeError(`${cause} Give a key that holds all that decides its growth.`);
    }
    const stepInFirstPeriod = first + ((steps - first) % period);
    const periodsSkipped = BigInt((steps - stepInFirstPeriod) / period);
    const growth = toBigInt(values[first + period]!) - toBigInt(values[first]!);
    const base = values[stepInFirstPeriod]!;
    return toSameType(base, toBigInt(base) + periodsSkipped * growth) as Value;
  };
}

function throwForMissingValue(): never {
  throw new TypeError(
    "valueAt needs a value. Give findCycle one, as in value: (state) => state.height.",
  );
}

function growsEvenly(values: readonly Integer[], first: number, period: number): boolean {
  // Subtraction is the same for numbers and bigints.
  const numbers = values as readonly number[];
  const growth = numbers[first + period]! - numbers[first]!;
  for (let step = first + period; step < numbers.length; step++) {
    if (numbers[step]! - numbers[step - period]! !== growth) return false;
  }
  return true;
}

function checkOptions(options: { readonly start: unknown }): void {
  const hasStart = options?.start !== undefined;
  if (hasStart && Object.keys(options).every((name) => OPTIONS.includes(name))) return;
  throw new TypeError("findCycle takes one object: { start, next, key, value }.");
}

function checkValue<Value>(value: Value): Value {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return value;
  throw new RangeError(`findCycle's value gave ${show(value)}. Return a safe integer or a bigint.`);
}

function checkSteps(count: number): void {
  if (Number.isSafeInteger(count) && count >= 0) return;
  throw new RangeError(`The count of steps is ${show(count)}. Give a safe integer from 0 up.`);
}
