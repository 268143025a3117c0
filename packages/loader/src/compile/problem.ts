/** A problem is a compile error, as text. It is stored in the snapshot, and thrown at load. */

import { type Node, nodesOf } from "./syntax.ts";

/** A long line is cut to this many characters on each side of the position. */
const CONTEXT_WIDTH = 60;

/**
 * Gives the cause, then the position, then that line with a caret under it. The path is absolute,
 * since a later command may start in another folder.
 */
export function formatProblem(cause: string, path: string, source: string, offset: number): string {
  const linesBefore = source.slice(0, offset).split("\n");
  const lineNumber = linesBefore.length;
  const column = linesBefore.at(-1)!.length;
  const line = source.split("\n", lineNumber).at(-1)!.trimEnd();

  const from = Math.max(0, column - CONTEXT_WIDTH);
  const excerpt = line.slice(from, column + CONTEXT_WIDTH).replaceAll("\t", " ");
  const caret = `${" ".repeat(column - from)}^`;
  return [cause, `in ${path}:${lineNumber}:${column + 1}`, excerpt, caret].join("\n  ");
}

/** Finds where a source imports `name` from `specifier`, or else its first import from there. */
export function offsetOfImport(nodes: readonly Node[], specifier: string, name = ""): number {
  const statements = nodes.filter(({ source }) => source?.value === specifier);
  const hasName = (statement: Node): boolean =>
    nodesOf(statement).some((node) => node.name === name);
  const statement = statements.find(hasName) ?? statements[0];
  return statement?.source.start ?? 0;
}
