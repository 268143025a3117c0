/** cac turns `007` into 7, and takes `-` for a flag. So every value gets a prefix until cac has parsed it. */

/** The prefix is NUL, which no real argument can contain. */
const PREFIX = "\0";
/** These flags take the next word as their value, even if it looks like a flag. */
const FREE_TEXT_FLAGS = ["--text", "--title"];
const GLOBAL_FLAGS = ["--help", "-h", "--version", "-v"];

/** Escapes the values, and checks the flags. It continues after an error, so that a later `--json` counts. */
export function escapeArgs(
  words: readonly string[],
  declared: readonly string[],
): { escaped: string[]; errors: string[] } {
  const escaped: string[] = [];
  const errors: string[] = [];
  const notationOf = (flag: string | undefined): string | undefined =>
    declared.find((each) => nameOf(each) === flag);
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    // Some package managers need a `--` before the flags, and others pass it on.
    if (word === "--") continue;
    if (!word.startsWith("-") || GLOBAL_FLAGS.includes(word)) {
      escaped.push(word.startsWith("-") ? word : PREFIX + word);
      continue;
    }
    const [, flag = word, attached] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    const notation = notationOf(flag) ?? flag;
    // A variadic flag takes the rest of the line, even words that look like flags.
    if (declared.includes(notation) && notation.includes("...")) {
      const rest = [...(attached === undefined ? [] : [attached]), ...words.slice(at + 1)];
      escaped.push(...rest.map((each) => `${flag}=${PREFIX}${each}`));
      break;
    }
    const next = words[at + 1];
    const takesNext = notation.includes("<") || (notation.endsWith("[n]") && /^\d+$/.test(next ?? ""));
    let value = attached;
    if (!declared.includes(notation)) {
      const choices = declared.length > 0 ? [...declared.map(nameOf), "--help"] : ["--help", "--version"];
      errors.push(`Unknown flag ${flag}. Choose from: ${choices.join(", ")}.`);
      if (flag !== "--json") continue;
    } else if (notation === flag) {
      if (attached !== undefined) errors.push(`${flag} takes no value.`);
    } else if (attached === undefined && takesNext) {
      if (next !== undefined && (!notationOf(next) || FREE_TEXT_FLAGS.includes(flag))) value = words[++at];
      else errors.push(`${flag} needs a value: ${notation}`);
    }
    escaped.push(`${flag}=${notation === flag ? true : PREFIX + (value ?? "")}`);
  }
  return { escaped, errors };
}

export function unescapeValues(given: unknown): string[] {
  return [given].flat().map((value) => String(value).replace(PREFIX, ""));
}

export function nameOf(notation: string): string {
  return notation.split(" ")[0]!;
}
