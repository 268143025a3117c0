/** Identifies an input by its decoded text, which is the same in any encoding. */
export function inputHash(text: string): string {
  // `node:crypto` is loaded late, because `aoc run` seldom needs it.
  const { createHash } = process.getBuiltinModule("node:crypto");
  const digest = createHash("sha256").update(text).digest("hex");
  return `sha256:${digest}`;
}
