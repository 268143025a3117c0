/** Reads the store's JSON files, and names the field of one that is damaged. */

import { AocError, displayPath, errorCode, readJson } from "@aoc-workbench/core/host";
import { isPresent } from "./paths.ts";

/** A description of a valid value, for the error message, and the test for it. */
export type Rule = readonly [expected: string, isValid: (value: unknown) => boolean];
export type CheckField = (field: string, value: unknown, rule: Rule) => void;

export const DOCUMENT_VERSION = 1;

export const STRING: Rule = ["a string", (value) => typeof value === "string"];
export const OPTIONAL_STRING: Rule = [
  "a string or null",
  (value) => value == null || typeof value === "string",
];
export const PART: Rule = ["1 or 2", (value) => value === 1 || value === 2];
export const ARRAY: Rule = ["a list", Array.isArray];
export const OBJECT: Rule = ["an object", (value) => value?.constructor === Object];

/** Reads and validates a file. Returns `undefined` if it doesn't exist. */
export function readDocument<Document>(
  path: string,
  validate: (document: Document, checkField: CheckField) => void,
  usualAdvice = "Mend it, or move it away.",
): Document | undefined {
  if (!isPresent(path)) return undefined;
  const fileError = (problem: string, advice = usualAdvice): AocError =>
    new AocError("BAD_FILE", `It ${problem}, and is left as it is.`, { subject: displayPath(path), advice });
  let document: Document & { version: number };
  try {
    document = readJson(path) as typeof document;
  } catch (error) {
    if (error instanceof SyntaxError) throw fileError(`is damaged (${error.message})`);
    if (errorCode(error) === "ENOENT") throw fileError("lies behind a link that leads nowhere");
    throw fileError(`can't be read (${errorCode(error)})`);
  }
  const checkField: CheckField = (field, value, [expected, isValid]) => {
    if (isValid(value)) return;
    const actual = JSON.stringify(value)?.slice(0, 40) ?? "missing";
    throw fileError(`is damaged (${field} must be ${expected}, but is ${actual})`);
  };
  checkField("the whole", document, OBJECT);
  if (document.version > DOCUMENT_VERSION)
    throw fileError(`has the newer version ${document.version}`, "Upgrade aoc-workbench.");
  checkField("version", document.version, [String(DOCUMENT_VERSION), (value) => value === DOCUMENT_VERSION]);
  validate(document, checkField);
  return document;
}
