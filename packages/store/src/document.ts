/**
 * A document is one of the workbench's JSON files, which has a `version`. Users may edit these by
 * hand, so the error for a damaged one names the field.
 */

import { AocError, displayPath, errorCode, readJson } from "@aoc-workbench/core/host";
import * as v from "valibot";
import { isPresent } from "./paths.ts";

export const DOCUMENT_VERSION = 1;
/** The schema of a part's number. */
export const PART = v.picklist([1, 2]);

const VERSIONED = v.object({ version: v.literal(DOCUMENT_VERSION) });
const MAX_SHOWN_LENGTH = 40;
/** Turns what valibot expects, such as `(string | number)`, into the words of an error message. */
const PLAIN_WORDS: Readonly<Record<string, string>> = {
  Object: "an object",
  Array: "a list",
  string: "a string",
  number: "a number",
  "|": "or",
};

/**
 * Reads a document and checks it against a schema. Returns it as it is, with any fields that the
 * schema doesn't know, or `undefined` if there is no such file.
 */
export function readDocument<Document>(
  path: string,
  schema: v.GenericSchema<unknown, Document>,
  advice = "Mend it, or move it away.",
): Document | undefined {
  if (!isPresent(path)) return undefined;
  let document: Document & { version: number };
  try {
    document = readJson(path) as typeof document;
  } catch (error) {
    throw fileError(path, describeReadError(error), advice);
  }
  // Nothing is checked yet, so the document may be `null`.
  if (document?.version > DOCUMENT_VERSION) {
    throw fileError(path, `has the newer version ${document.version}`, "Upgrade aoc-workbench.");
  }
  const { issues } = v.safeParse(v.intersect([VERSIONED, schema]), document, { abortEarly: true });
  if (issues) throw fileError(path, `is damaged (${describeIssue(issues[0])})`, advice);
  return document;
}

function fileError(path: string, problem: string, advice: string): AocError {
  const subject = displayPath(path);
  return new AocError("BAD_FILE", `It ${problem}, and is left as it is.`, { subject, advice });
}

function describeReadError(error: unknown): string {
  if (error instanceof SyntaxError) return `is damaged (${error.message})`;
  if (errorCode(error) === "ENOENT") return "lies behind a link that leads nowhere";
  return `can't be read (${errorCode(error)})`;
}

/** Says which field is wrong and how, as in `answers.1.answer must be a string, but is 7`. */
function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue) ?? "the whole";
  // The message of a `v.rawCheck` is the whole rest of the sentence.
  if (issue.type === "raw_check") return `${field} ${issue.message}`;
  if (issue.input === undefined) return `${field} is missing`;
  const actual = JSON.stringify(issue.input).slice(0, MAX_SHOWN_LENGTH);
  return `${field} must be ${describeExpected(issue)}, but is ${actual}`;
}

function describeExpected({ expected, message }: v.BaseIssue<unknown>): string {
  // A `v.check` expects no type. Its message says what it wants, such as "a date".
  if (expected === null) return message;
  const words = expected.replace(/[()]/g, "").split(" ");
  return words.map((word) => PLAIN_WORDS[word] ?? word).join(" ");
}
