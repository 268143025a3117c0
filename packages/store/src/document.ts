/** Reads the store's JSON files, and names the field of one that is damaged. */

import { AocError, displayPath, errorCode, readJson } from "@aoc-workbench/core/host";
import { isPresent } from "./paths.ts";

/** What a field must be, and how to tell. */
export type Rule = readonly [wanted: string, holds: (value: unknown) => boolean];
export type Demand = (field: string, value: unknown, rule: Rule) => void;

const VERSION = 1;

export const TEXT: Rule = ["a string", (value) => typeof value === "string"];
export const TEXT_OR_NONE: Rule = ["a string or null", (value) => value == null || typeof value === "string"];
export const PART: Rule = ["1 or 2", (value) => value === 1 || value === 2];
export const LIST: Rule = ["a list", Array.isArray];
export const OBJECT: Rule = ["an object", (value) => value?.constructor === Object];

/** Gives `undefined` if there is no such file. */
export function readDocument<Document>(
  path: string,
  check: (document: Document, demand: Demand) => void,
): Document | undefined {
  if (!isPresent(path)) return undefined;
  const refusal = (fault: string, advice = "Mend it, or move it away."): AocError =>
    new AocError("BAD_FILE", `It ${fault}, and is left as it is.`, { subject: displayPath(path), advice });
  let document: Document & { version: number };
  try {
    document = readJson(path) as typeof document;
  } catch (error) {
    if (error instanceof SyntaxError) throw refusal(`is damaged (${error.message})`);
    throw refusal(
      errorCode(error) === "ENOENT"
        ? "lies behind a link that leads nowhere"
        : `can't be read (${errorCode(error)})`,
    );
  }
  const demand: Demand = (field, value, [wanted, holds]) => {
    if (!holds(value))
      throw refusal(
        `is damaged (${field} must be ${wanted}, but is ${JSON.stringify(value)?.slice(0, 40) ?? "missing"})`,
      );
  };
  demand("the whole", document, OBJECT);
  if (document.version > VERSION)
    throw refusal(`has the newer version ${document.version}`, "Upgrade aoc-workbench.");
  demand("version", document.version, [String(VERSION), (value) => value === VERSION]);
  check(document, demand);
  return document;
}
