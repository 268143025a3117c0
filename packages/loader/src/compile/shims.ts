/**
 * An `import` statement needs its names before any code runs, but CommonJS has them only after it
 * has run. A shim bridges that: it is a small ES module that is imported instead. It gets the real
 * exports from the loader, and exports just the names that the statement asks for. It also exports
 * the whole namespace, under the name "*".
 */

import { LOADER_EXPRESSION } from "../snapshot.ts";

/** Writes the shim for a CommonJS file. */
export function commonJsShim(
  path: string,
  names: readonly string[],
  { unwrapsDefault }: { unwrapsDefault: boolean },
): string {
  const options = `{ unwrapsDefault: ${unwrapsDefault} }`;
  const all = `const all = ${LOADER_EXPRESSION}.namespaceOf(${JSON.stringify(path)}, ${options});`;
  return [all, ...exportFromAll(names)].join("\n");
}

interface StarShimOptions {
  /** The module's source. */
  readonly path: string;
  /** The specifier of its compiled file. */
  readonly specifier: string;
  /** The imported names that must come from CommonJS, since no ES module declares them. */
  readonly names: readonly string[];
  readonly importsDefault: boolean;
}

/** Writes the shim for an ES module that has `export *` from CommonJS. */
export function starShim({ path, specifier, names, importsDefault }: StarShimOptions): string {
  const from = JSON.stringify(specifier);
  const lines = [`import * as own from ${from}; export * from ${from};`];
  if (importsDefault) lines.push(`export { default } from ${from};`);
  lines.push(`const all = ${LOADER_EXPRESSION}.withStars(own, ${JSON.stringify(path)});`);
  return [...lines, ...exportFromAll(names)].join("\n");
}

function exportFromAll(names: readonly string[]): string[] {
  const lines = ['export { all as "*" };'];
  for (const [at, name] of [...new Set(names)].entries()) {
    const quoted = JSON.stringify(name);
    lines.push(`const _${at} = all[${quoted}]; export { _${at} as ${quoted} };`);
  }
  return lines;
}
