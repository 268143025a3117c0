/** What would make different states pass for the same. */
import { show } from "../checks.ts";

export function incomparable(what: string): TypeError {
  return new TypeError(`${what} can't be compared. Give a key function, which tells states apart.`);
}

/** Refuses a field that `Object.keys` doesn't list, and any named field of a plain or typed array. */
export function refuseHiddenFields(value: object): void {
  const isList = value.constructor === Array || ArrayBuffer.isView(value);
  // Counting a list's values is far quicker than naming its keys. A match's `input` is not the user's own.
  if (isList && ("input" in value || Object.values(value).length === Reflect.get(value, "length"))) return;
  const listed = new Set<PropertyKey>(isList ? Object.keys(value).filter(isIndex) : Object.keys(value));
  for (const name of Reflect.ownKeys(value)) {
    const isMethod = typeof name === "symbol" && typeof Reflect.get(value, name) === "function";
    if (listed.has(name) || isMethod || (name === "length" && Array.isArray(value))) continue;
    throw incomparable(`The ${isList ? "array's" : "hidden"} field ${String(name)}`);
  }
}

/** Refuses a key that can only be a slip. Some pieces of an array may well be missing, or infinite. */
export function checkKey(key: unknown): void {
  const mayLack = Array.isArray(key) && key.some((piece) => piece !== undefined);
  for (const piece of Array.isArray(key) ? key : [key]) {
    if (mayLack && (piece === undefined || piece === Infinity || piece === -Infinity)) continue;
    const isRounded = typeof piece === "number" && Math.abs(piece) > Number.MAX_SAFE_INTEGER;
    const isBlurred = typeof piece === "string" ? piece.includes("[object") : typeof piece === "function";
    if (!isRounded && !isBlurred && piece !== undefined && !Number.isNaN(piece)) continue;
    const cause = `A key function gave ${show(piece)}${isRounded ? ", past 2^53" : ""}, which merges states.`;
    throw new TypeError(`${cause} Return an array of the fields that tell them apart.`);
  }
}

export function isIndex(name: string): boolean {
  return /^\d+$/.test(name);
}
