/** What would make different states pass for the same. */
import { show } from "../checks.ts";

export function incomparable(what: string): TypeError {
  return new TypeError(`${what} can't be compared. Give a key function, which tells states apart.`);
}

/** Looking for hidden fields costs several lookups, so it is done for this many objects, and then once in as many. */
const SPOT_CHECKS = 101;
const spotChecks = { done: 0, untilNext: 0 };

/** Looks for hidden fields in a sample of the objects of all tables. */
export function spotCheck(value: object): void {
  if (--spotChecks.untilNext > 0) return;
  if (++spotChecks.done >= SPOT_CHECKS) spotChecks.untilNext = SPOT_CHECKS;
  refuseHiddenFields(value);
}

/** Refuses a field that `Object.keys` doesn't list, and any named field of a plain or typed array. */
export function refuseHiddenFields(value: object): void {
  const isList = value.constructor === Array || ArrayBuffer.isView(value);
  if (!isList && hasOnlyListedFields(value)) return;
  // Counting a list's values is far quicker than naming its keys. A match's `input` is not the user's own.
  if (
    isList &&
    ("input" in value || Object.values(value).length === (value as { length?: number }).length)
  )
    return;
  const listed = new Set<PropertyKey>(
    isList ? Object.keys(value).filter(isIndex) : Object.keys(value),
  );
  for (const name of Reflect.ownKeys(value)) {
    const isMethod = typeof name === "symbol" && typeof Reflect.get(value, name) === "function";
    if (listed.has(name) || isMethod || (name === "length" && Array.isArray(value))) continue;
    throw incomparable(`The ${isList ? "array's" : "hidden"} field ${String(name)}`);
  }
}

function hasOnlyListedFields(value: object): boolean {
  const listedCount = Object.keys(value).length;
  return (
    Object.getOwnPropertyNames(value).length === listedCount &&
    Object.getOwnPropertySymbols(value).length === 0
  );
}

/** Refuses a key that can only be a slip. Some pieces of an array may well be missing, or infinite. */
export function checkKey(key: unknown): void {
  if (!Array.isArray(key)) {
    if (mergesStates(key)) throw mergingKey(key);
    return;
  }
  for (let at = 0; at < key.length; at++) {
    const piece: unknown = key[at];
    if (!mergesStates(piece)) continue;
    const isLacking = piece === undefined || piece === Infinity || piece === -Infinity;
    if (!isLacking || key.every((each) => each === undefined)) throw mergingKey(piece);
  }
}

function mergesStates(piece: unknown): boolean {
  if (typeof piece === "number") return !(Math.abs(piece) <= Number.MAX_SAFE_INTEGER);
  // A string that is too short to hold "[object X]" is spared the search.
  if (typeof piece === "string") return piece.length > 8 && piece.includes("[object");
  return piece === undefined || typeof piece === "function";
}

function mergingKey(piece: unknown): TypeError {
  const isRounded = typeof piece === "number" && !Number.isNaN(piece);
  const cause = `A key function gave ${show(piece)}${isRounded ? ", past 2^53" : ""}, which merges states.`;
  return new TypeError(`${cause} Return an array of the fields that tell them apart.`);
}

export function isIndex(name: string): boolean {
  return /^\d+$/.test(name);
}
