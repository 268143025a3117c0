/** A user's key function, and the check that what it returns can tell states apart. */
import { show } from "../checks.ts";

/** Returns the value by which a state is compared, in place of the state's own content. */
export type Key<State> = (state: State) => unknown;

/** Throws for a key that can only be a mistake, such as the `undefined` of a missing `return`. */
export function checkKey(key: unknown): void {
  if (!Array.isArray(key)) {
    if (mergesStates(key)) throw mergingKeyError(key);
    return;
  }
  for (let at = 0; at < key.length; at++) {
    const item: unknown = key[at];
    if (!mergesStates(item)) continue;
    // An item may well be missing or infinite on purpose, as long as not all are missing.
    const mayBeMeant = item === undefined || item === Infinity || item === -Infinity;
    if (!mayBeMeant || key.every((each) => each === undefined)) throw mergingKeyError(item);
  }
}

function mergesStates(value: unknown): boolean {
  // The test is negated so that it also catches NaN.
  if (typeof value === "number") return !(Math.abs(value) <= Number.MAX_SAFE_INTEGER);
  // A string that is too short to hold "[object X]" is spared the search.
  if (typeof value === "string") return value.length > 8 && value.includes("[object");
  return value === undefined || typeof value === "function";
}

function mergingKeyError(value: unknown): TypeError {
  const isRounded = typeof value === "number" && !Number.isNaN(value);
  const given = isRounded ? `${show(value)}, past 2^53` : show(value);
  const advice = "Return an array of the fields that tell them apart.";
  return new TypeError(`A key function gave ${given}, which merges states. ${advice}`);
}
