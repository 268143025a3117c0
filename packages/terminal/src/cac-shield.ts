/** cac would turn `007` into 7, and take `-` for a flag. So each value reaches it behind a shield. */

/** No argument can hold it. */
const SHIELD = "\0";
/** Their value may look like a flag. */
const FREE_TEXT = ["--text", "--title"];
const ALWAYS = ["--help", "-h", "--version", "-v"];

/** Goes on past a fault, so that a later `--json` still counts. */
export function shield(
  words: readonly string[],
  declared: readonly string[],
): { shielded: string[]; faults: string[] } {
  const shielded: string[] = [];
  const faults: string[] = [];
  const notationOf = (flag: string | undefined): string | undefined =>
    declared.find((each) => nameOf(each) === flag);
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    // Some package managers pass on the `--` that others need.
    if (word === "--") continue;
    if (!word.startsWith("-") || ALWAYS.includes(word)) {
      shielded.push(word.startsWith("-") ? word : SHIELD + word);
      continue;
    }
    const [, flag = word, attached] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    const notation = notationOf(flag) ?? flag;
    // Such a flag takes the rest of the line, whatever that looks like.
    if (declared.includes(notation) && notation.includes("...")) {
      const rest = [...(attached === undefined ? [] : [attached]), ...words.slice(at + 1)];
      shielded.push(...rest.map((each) => `${flag}=${SHIELD}${each}`));
      break;
    }
    const next = words[at + 1];
    let value = attached;
    if (!declared.includes(notation)) {
      const choices = declared.length > 0 ? [...declared.map(nameOf), "--help"] : ["--help", "--version"];
      faults.push(`Unknown flag ${flag}. Choose from: ${choices.join(", ")}.`);
      if (flag !== "--json") continue;
    } else if (notation === flag) {
      if (attached !== undefined) faults.push(`${flag} takes no value.`);
    } else if (
      attached === undefined &&
      (notation.includes("<") || (notation.endsWith("[n]") && /^\d+$/.test(next ?? "")))
    ) {
      if (next !== undefined && (!notationOf(next) || FREE_TEXT.includes(flag))) value = words[++at];
      else faults.push(`${flag} needs a value: ${notation}`);
    }
    shielded.push(`${flag}=${notation === flag ? true : SHIELD + (value ?? "")}`);
  }
  return { shielded, faults };
}

export function unshield(given: unknown): string[] {
  return [given].flat().map((value) => String(value).replace(SHIELD, ""));
}

export function nameOf(notation: string): string {
  return notation.split(" ")[0]!;
}
