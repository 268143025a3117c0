/**
 * A hidden field is one that a comparison doesn't read: a non-enumerable or symbol-keyed field, or
 * a named field on an array. States that differ only there would pass for the same, so it is an
 * error. Private fields are found in `classes.ts`.
 */
import { incomparableError } from "../checks.ts";

/**
 * A check costs as much as several lookups, so only a sample is checked: the first 101 objects of
 * a run, and then every 101st. A prime keeps the sample from falling in step with a loop.
 */
const SAMPLE_INTERVAL = 101;
const sample = { checked: 0, untilNext: 0 };

/** Checks the object if it is its turn in the sample, which all tables share. */
export function spotCheckHiddenFields(value: object): void {
  const untilNext = --sample.untilNext;
  if (untilNext > 0) return;
  sample.checked++;
  if (sample.checked >= SAMPLE_INTERVAL) sample.untilNext = SAMPLE_INTERVAL;
  checkHiddenFields(value);
}

/** Throws if the object itself has a hidden field. It doesn't look at the objects within. */
export function checkHiddenFields(value: object): void {
  const isArray = value.constructor === Array || ArrayBuffer.isView(value);
  const isPlainlyFine = isArray ? hasOnlyItems(value) : hasOnlyEnumerableFields(value);
  if (isPlainlyFine) return;

  const keys = Object.keys(value);
  const compared = new Set<PropertyKey>(isArray ? keys.filter(isIndex) : keys);
  for (const name of Reflect.ownKeys(value)) {
    const isMethod = typeof name === "symbol" && typeof Reflect.get(value, name) === "function";
    const isArrayLength = name === "length" && Array.isArray(value);
    if (compared.has(name) || isMethod || isArrayLength) continue;
    const kind = isArray ? "array's" : "hidden";
    throw incomparableError(`The ${kind} field ${String(name)}`);
  }
}

function hasOnlyItems(array: object): boolean {
  // A regular expression's match has named fields, such as `input`, but they are not the user's.
  if ("input" in array) return true;
  // Counting an array's values is far quicker than naming its keys.
  return Object.values(array).length === (array as { length?: number }).length;
}

function hasOnlyEnumerableFields(value: object): boolean {
  const enumerableCount = Object.keys(value).length;
  return (
    Object.getOwnPropertyNames(value).length === enumerableCount &&
    Object.getOwnPropertySymbols(value).length === 0
  );
}

export function isIndex(name: string): boolean {
  return /^\d+$/.test(name);
}
