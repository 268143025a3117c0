/** The types offer the newest JavaScript, which the running Node may not have yet. */

/** Each pattern matches the end of an expression, and captures the name of a built-in. */
const SET_METHODS = /\.(union|intersection|difference|symmetricDifference)$/;
const SET_TESTS = /\.(isSubsetOf|isSupersetOf|isDisjointFrom)$/;
const ITERATOR_METHODS = /\.(toArray|take|drop)$/;
/** Arrays have these too, so they count only after a call, or on a name such as `iter`. */
const ARRAY_LIKE_METHODS =
  /(?:\)|\b[Ii]ter\w*)\.(map|filter|flatMap|reduce|forEach|some|every|find)$/;
const NEW_IN_22 = /\b((?:Object|Map)\.groupBy|Promise\.withResolvers|Array\.fromAsync|Iterator)$/;
const NEW_IN_24 =
  /\b(RegExp\.escape|Promise\.try|Error\.isError|Math\.f16round|Float16Array|\w*DisposableStack)$/;
const NEW_IN_26 =
  /\.(getOrInsert|getOrInsertComputed|toHex|fromHex|toBase64|fromBase64|(?<=Iterator\.)concat)$/;

/** `since` is the first LTS version of Node that has the built-ins. */
const NEWER_BUILT_INS = [
  {
    since: 22,
    patterns: [SET_METHODS, SET_TESTS, NEW_IN_22, ITERATOR_METHODS, ARRAY_LIKE_METHODS],
  },
  { since: 24, patterns: [NEW_IN_24] },
  { since: 26, patterns: [NEW_IN_26] },
];

/** Returns a line to add to an error's message, or an empty string. */
export function newerNodeHint(message: string, version: string = process.versions.node): string {
  const missing = /^(.*) is not (?:a function|defined)/.exec(message)?.[1];
  if (missing === undefined) return "";

  for (const { since, patterns } of NEWER_BUILT_INS) {
    if (parseInt(version, 10) >= since) continue;
    for (const pattern of patterns) {
      const name = pattern.exec(missing)?.[1];
      if (name === undefined) continue;
      const versions = `needs Node ${since}, and this is Node ${version}`;
      return `\n  If you mean the built-in ${name}, that ${versions}.`;
    }
  }
  return "";
}
