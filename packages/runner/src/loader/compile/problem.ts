/** Formats a compile error with its position. The path is absolute, since a later command may start elsewhere. */
export function formatProblem(cause: string, path: string, source: string, offset: number): string {
  const before = source.slice(0, offset).split("\n");
  const column = before.at(-1)!.length;
  const line = source.split("\n", before.length).at(-1)!.trimEnd();
  const from = Math.max(0, column - 60);
  const frame = `${line.slice(from, column + 60).replaceAll("\t", " ")}\n  ${" ".repeat(column - from)}^`;
  return `${cause}\n  in ${path}:${before.length}:${column + 1}\n  ${frame}`;
}

/** Finds the offset at which a source imports `name` from `specifier`, or else its first import of `specifier`. */
export function offsetOfImport(source: string, specifier: string, name = ""): number {
  const statements = [...source.matchAll(/\b(?:import|export)\b[^"';]*["']([^"']*)["']/g)].filter(
    (match) => match[1] === specifier,
  );
  const { index = 0, 0: text = "" } =
    statements.find(([text]) => text.split(/[^\w$]/).includes(name)) ?? statements[0] ?? {};
  return index + Math.max(0, text.length - specifier.length - 2);
}
