/** Reads the store's JSON files, and names the field of one that is damaged. */

import { AocError, displayPath, errorCode, readJson } from "@aoc-workbench/core/host";
import * as v from "valibot";
import { isPresent } from "./paths.ts";

export const DOCUMENT_VERSION = 1;
export const PART = v.picklist([1, 2]);
/** Turns what valibot expects, such as `(string | number)`, into the words of an error message. */
const PLAIN_WORDS: Readonly<Record<string, string>> = {
  Object: "an object",
  Array: "a list",
  string: "a string",
  number: "a number",
  "|": "or",
};

/** Reads a file as it is, with any fields that the schema doesn't know. Returns `undefined` if it doesn't exist. */
export function readDocument<Document>(
  path: string,
  schema: v.GenericSchema<unknown, Document>,
  usualAdvice = "Mend it, or move it away.",
): Document | undefined {
  if (!isPresent(path)) return undefined;
  const fileError = (problem: string, advice = usualAdvice): AocError =>
    new AocError("BAD_FILE", `It ${problem}, and is left as it is.`, {
      subject: displayPath(path),
      advice,
    });
  let document: Document & { version: number };
  try {
    document = readJson(path) as typeof document;
  } catch (error) {
    if (error instanceof SyntaxError) throw fileError(`is damaged (${error.message})`);
    if (errorCode(error) === "ENOENT") throw fileError("lies behind a link that leads nowhere");
    throw fileError(`can't be read (${errorCode(error)})`);
  }
  if (document?.version > DOCUMENT_VERSION)
    throw fileError(`has the newer version ${document.version}`, "Upgrade aoc-workbench.");
  const versioned = v.intersect([v.object({ version: v.literal(DOCUMENT_VERSION) }), schema]);
  const [issue] = v.safeParse(versioned, document, { abortEarly: true }).issues ?? [];
  if (!issue) return document;
  const place = v.getDotPath(issue) ?? "the whole";
  if (issue.type === "raw_check") throw fileError(`is damaged (${place} ${issue.message})`);
  const actual = JSON.stringify(issue.input)?.slice(0, 40);
  const words = issue.expected?.replace(/[()]/g, "").split(" ");
  const expected = words?.map((word) => PLAIN_WORDS[word] ?? word).join(" ") ?? issue.message;
  const fault = actual ? `must be ${expected}, but is ${actual}` : "is missing";
  throw fileError(`is damaged (${place} ${fault})`);
}
