/** The types offer the newest JavaScript, which the running Node may not have yet. */

const ITERATOR_HELPERS = "map|filter|take|drop|flatMap|reduce|toArray|forEach|some|every|find";

/** Each entry has an error message's pattern, and the first LTS version of Node that has the built-in. */
const NEWER_BUILT_INS: readonly (readonly [RegExp, number])[] = [
  [
    /\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom) is not a function/,
    22,
  ],
  [/\b((?:Object|Map)\.groupBy|Promise\.withResolvers|Array\.fromAsync) is not a function/, 22],
  [
    new RegExp(
      `(?:\\)|\\b[Ii]ter\\w*)\\.(${ITERATOR_HELPERS}) is not a function|\\.(toArray|take|drop) is not a function`,
    ),
    22,
  ],
  [/^(Iterator) is not defined/, 22],
  [
    /\b(RegExp\.escape|Promise\.try|Error\.isError|Math\.f16round) is not a function|^(Float16Array|\w*DisposableStack) is not defined/,
    24,
  ],
  [
    /\.(getOrInsert|getOrInsertComputed|toHex|fromHex|toBase64|fromBase64) is not a function|\b(Iterator\.concat) is not a function/,
    26,
  ],
];

export function newerNodeHint(message: string, version: string = process.versions.node): string {
  for (const [pattern, since] of NEWER_BUILT_INS) {
    const [, name, other] = pattern.exec(message) ?? [];
    if ((name ?? other) && parseInt(version, 10) < since)
      return `\n  If you mean the built-in ${name ?? other}, that needs Node ${since}, and this is Node ${version}.`;
  }
  return "";
}
