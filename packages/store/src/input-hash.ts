/** Identifies an input by its decoded text, so that saving it in another encoding changes nothing. */
export function inputHash(text: string): string {
  // `node:crypto` is loaded late, because `aoc run` seldom needs it.
  return `sha256:${process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex")}`;
}
