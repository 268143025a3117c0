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

/** Refuses a result of a key function, or a piece of one, that can only be a slip. */
export function checkKey(key: unknown, isPiece: boolean): void {
  // A piece may well be missing, or be a bound that is not yet known.
  if (isPiece && (key === undefined || key === Infinity || key === -Infinity)) return;
  const isRounded = typeof key === "number" && Math.abs(key) > Number.MAX_SAFE_INTEGER;
  const isBlurred = typeof key === "string" ? key.includes("[object") : typeof key === "function";
  if (!isRounded && !isBlurred && key !== undefined && !Number.isNaN(key)) return;
  throw new TypeError(
    `A key function gave ${show(key)}${isRounded ? ", past 2^53" : ""}, which would merge states. Return what tells them apart, as in (state) => [state.x, state.y].`,
  );
}

export function isIndex(name: string): boolean {
  return /^\d+$/.test(name);
}
