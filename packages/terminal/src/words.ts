/**
 * Sorts the words of a command line into arguments and flags, and leaves each value as it was
 * typed.
 *
 * cac would turn `--text 007` into 7, and take the `-` of `--input -` for a flag. Node's
 * `parseArgs` has no optional value, as in `--example [n]`, and no flag that takes the rest of the
 * line. It also reads no flag after `--`.
 */

import { Flags, type FlagTable } from "./flags.ts";

/** These flags take the next word as their value, even if it is the name of another flag. */
const FREE_TEXT_FLAGS = ["--text", "--title"];
const GLOBAL_FLAGS = ["--help", "-h", "--version", "-v"];

export interface Words {
  readonly args: string[];
  readonly flags: Flags;
  readonly errors: string[];
}

/** The reading goes on after an error, so that a later `--json` still decides how it is shown. */
export function readWords(words: readonly string[], table: FlagTable): Words {
  const notations = new Map(Object.keys(table).map((notation) => [firstWord(notation), notation]));
  const unread = [...words];
  const args: string[] = [];
  const errors: string[] = [];
  const valuesByName = new Map<string, string[]>();

  /** Takes a flag's values from `unread`, as its notation asks. A flag with no value gets "". */
  function takeValues(flag: string, attached: string | undefined): string[] {
    const notation = notations.get(flag) ?? flag;
    const placeholder = notation.split(" ")[1];
    const next = unread[0];

    if (placeholder?.startsWith("[...")) {
      const restOfLine = unread.splice(0);
      return attached === undefined ? restOfLine : [attached, ...restOfLine];
    }
    if (attached !== undefined) {
      if (placeholder === undefined) errors.push(`${flag} takes no value.`);
      return [attached];
    }
    if (placeholder?.startsWith("<")) {
      const isValue =
        next !== undefined && (FREE_TEXT_FLAGS.includes(flag) || !notations.has(next));
      if (isValue) return unread.splice(0, 1);
      errors.push(`${flag} needs a value: ${notation}`);
    }
    if (placeholder === "[n]" && /^\d+$/.test(next ?? "")) return unread.splice(0, 1);
    return [""];
  }

  while (unread.length > 0) {
    const word = unread.shift()!;
    // Some package managers need a `--` before the flags, and others pass it on.
    if (word === "--") continue;
    if (!word.startsWith("-")) {
      args.push(word);
      continue;
    }
    const { flag, attached } = splitAtEquals(word);
    if (!notations.has(flag) && !GLOBAL_FLAGS.includes(flag)) {
      errors.push(unknownFlagMessage(flag, [...notations.keys()]));
    }
    const name = flag.replace(/^--?/, "");
    const earlierValues = valuesByName.get(name) ?? [];
    valuesByName.set(name, [...earlierValues, ...takeValues(flag, attached)]);
  }
  return { args, flags: new Flags(valuesByName), errors };
}

/** Returns the name in a command's usage or a flag's notation: `run` for `run [puzzle]`. */
export function firstWord(notation: string): string {
  return notation.split(" ")[0]!;
}

/** Splits `--part=1` into the flag and the value that is attached to it. */
function splitAtEquals(word: string): { flag: string; attached?: string } {
  const equalsAt = word.indexOf("=");
  if (equalsAt < 0) return { flag: word };
  return { flag: word.slice(0, equalsAt), attached: word.slice(equalsAt + 1) };
}

function unknownFlagMessage(flag: string, declared: readonly string[]): string {
  const choices = declared.length > 0 ? [...declared, "--help"] : ["--help", "--version"];
  return `Unknown flag ${flag}. Choose from: ${choices.join(", ")}.`;
}
