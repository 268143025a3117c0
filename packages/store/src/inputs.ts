import { isBlank } from "@aoc-workbench/core/host";
import { readFileText } from "./input-text.ts";
import { isPresent } from "./paths.ts";

/** Returns `undefined` for a missing or blank input. An unreadable one, such as a dangling link, throws. */
export async function readStoredInput(path: string): Promise<string | undefined> {
  const text = isPresent(path) ? await readFileText(path) : "";
  return isBlank(text) ? undefined : text;
}

/** Identifies an input by its decoded text, so that saving it in another encoding changes nothing. */
export function inputHash(text: string): string {
  // `node:crypto` is loaded late, because `aoc run` seldom needs it.
  return `sha256:${process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex")}`;
}
