import { checkOneParameter, show } from "./checks.ts";
import { type Integer, toBigInt, toTypeOf } from "./exact.ts";
import { StateIndex } from "./states/state-index.ts";
import { type Key, StateTable } from "./states/state-table.ts";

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
const NO_COUNT = "It gets only the state. Keep a count of your own, or put one in the state.";

/**
 * Steps until a state repeats. With `value` it runs a second period, to check that the value grows evenly.
 * @example findCycle({ start, next, key: (tower) => tower.top, value: (tower) => tower.height }).valueAt(1e12)
 */
export function findCycle<State, Value extends Integer = number>(
  options: CycleOptions<State, Value>,
): Cycle<Value> {
  if (options?.start === undefined || Object.keys(options).some((name) => !OPTIONS.includes(name)))
    throw new TypeError("findCycle takes one object: { start, next, key, value }.");
  const { start, next, key, value } = options;
  const walk = new Walk(start, next, key);
  const values: Value[] = [];
  const step = (): void => {
    walk.step();
    if (value) values.push(checkValue(value(walk.state)));
  };

  if (value) values.push(checkValue(value(start)));
  let first = walk.firstVisit();
  for (; first === walk.steps; first = walk.firstVisit()) step();
  const period = walk.steps - first;
  if (value) {
    for (let left = period; left > 0; left--) step();
    if (walk.firstVisit() !== first) {
      const cause = `The key repeats after ${period} steps, but not after ${period} more.`;
      throw new RangeError(`${cause} Give a key that holds all that decides the next state.`);
    }
  }
  const isSteady = growsEvenly(values, first, period);

  const valueAt = (steps: number): Value => {
    if (!value)
      throw new TypeError(
        "valueAt needs a value. Give findCycle one, as in value: (state) => state.height.",
      );
    if (checkSteps(steps) < values.length) return values[steps]!;
    if (!isSteady) {
      const cause = `The value doesn't grow by the same amount in each period of ${period} steps.`;
      throw new RangeError(`${cause} Give a key that holds all that decides its growth.`);
    }
    const same = first + ((steps - first) % period);
    const growth = toBigInt(values[first + period]!) - toBigInt(values[first]!);
    return toTypeOf(
      values[same],
      toBigInt(values[same]!) + BigInt((steps - same) / period) * growth,
    ) as Value;
  };
  return { first, period, valueAt };
}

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
  checkSteps(count);
  const walk = new Walk(start, step, key);
  let first = 0;
  for (; walk.steps < count; walk.step()) {
    first = walk.firstVisit();
    if (first < walk.steps) break;
  }
  if (walk.steps === count) return walk.state;

  const period = walk.steps - first;
  for (let left = (count - walk.steps) % period; left > 0; left--) walk.step();
  if (key && walk.steps < count) checkRepeats(walk, period);
  return walk.state;
}

/** Follows states from a start, and knows at which step each was first seen. */
class Walk<State> {
  state: State;
  steps = 0;
  private readonly next: (state: State) => State;
  private readonly seen: StateTable<State>;

  constructor(start: State, next: (state: State) => State, key: Key<State> | undefined) {
    this.state = start;
    this.next = checkOneParameter(next, "A step", NO_COUNT);
    this.seen = new StateTable(key);
  }

  step(): void {
    const { next } = this;
    this.state = next(this.state);
    this.steps++;
    if (this.state === undefined)
      throw new TypeError(
        "A step gave undefined. Return the state, even one that was changed in place.",
      );
  }

  /** Returns the step at which the current state was first seen, which for a new one is `steps`. */
  firstVisit(): number {
    return this.seen.getOrInsert(this.state, this.steps);
  }
}

/** Walks one more period, to see whether the whole state repeats, and not just its key. */
function checkRepeats<State>(walk: Walk<State>, period: number): void {
  const index = new StateIndex<unknown>();
  const before = numbersOf(walk.state, index);
  for (let step = 0; step < period; step++) walk.step();
  if (String(numbersOf(walk.state, index)) === String(before)) return;
  const advice =
    "For something that grows, use findCycle with a value. Or leave it out of the state.";
  throw new RangeError(
    `The key repeats, but the states differ, so no cycle can be skipped. ${advice}`,
  );
}

/** Numbers a state or, since the key may be there because it can't be compared whole, those of its fields that can be. */
function numbersOf(state: unknown, index: StateIndex<unknown>): (number | undefined)[] {
  const numberOf = (value: unknown): number | undefined => {
    try {
      return typeof value === "function" ? undefined : index.add(value);
    } catch {
      return undefined;
    }
  };
  const whole = numberOf(state);
  return whole === undefined ? Object.values(state as object).map(numberOf) : [whole];
}

function checkValue<Value>(value: Value): Value {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return value;
  throw new RangeError(`findCycle's value gave ${show(value)}. Return a safe integer or a bigint.`);
}

function growsEvenly(values: readonly Integer[], first: number, period: number): boolean {
  // Subtraction is the same for numbers and bigints.
  const numbers = values as readonly number[];
  const growth = numbers[first + period]! - numbers[first]!;
  for (let step = first + period; step < numbers.length; step++)
    if (numbers[step]! - numbers[step - period]! !== growth) return false;
  return true;
}

function checkSteps(count: number): number {
  if (Number.isSafeInteger(count) && count >= 0) return count;
  throw new RangeError(`The count of steps is ${show(count)}. Give a safe integer from 0 up.`);
}
