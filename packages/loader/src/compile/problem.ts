import { type Node, nodesOf } from "./syntax.ts";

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
export function offsetOfImport(nodes: readonly Node[], specifier: string, name = ""): number {
  const statements = nodes.filter(({ source }) => source?.value === specifier);
  const naming = statements.find((statement) =>
    nodesOf(statement).some((node) => node.name === name),
  );
  return (naming ?? statements[0])?.source.start ?? 0;
}
