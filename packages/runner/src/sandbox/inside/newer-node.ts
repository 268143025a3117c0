/** The types offer the newest JavaScript, which the running Node may not have yet. */

/** Each entry has the first LTS version of Node that has some built-ins, and what names them in an error. */
const NEWER_BUILT_INS: readonly (readonly [number, RegExp])[] = [
  [
    22,
    /\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom)$/,
  ],
  [22, /\b((?:Object|Map)\.groupBy|Promise\.withResolvers|Array\.fromAsync|Iterator)$/],
  [22, /\.(toArray|take|drop)$/],
  [22, /(?:\)|\b[Ii]ter\w*)\.(map|filter|flatMap|reduce|forEach|some|every|find)$/],
  [
    24,
    /\b(RegExp\.escape|Promise\.try|Error\.isError|Math\.f16round|Float16Array|\w*DisposableStack)$/,
  ],
  [
    26,
    /\.(getOrInsert|getOrInsertComputed|toHex|fromHex|toBase64|fromBase64|(?<=Iterator\.)concat)$/,
  ],
];

export function newerNodeHint(message: string, version: string = process.versions.node): string {
  const [, missing = ""] = /^(.*) is not (?:a function|defined)/.exec(message) ?? [];
  for (const [since, pattern] of NEWER_BUILT_INS) {
    const [, name] = pattern.exec(missing) ?? [];
    if (name && parseInt(version, 10) < since)
      return `\n  If you mean the built-in ${name}, that needs Node ${since}, and this is Node ${version}.`;
  }
  return "";
}
