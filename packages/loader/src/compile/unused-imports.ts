/**
 * The transpiler drops a TypeScript import whose names go unused. Node doesn't, and a day may count
 * on that: the file may patch a prototype, or the names may be there for `eval`. So such an import
 * is rewritten beforehand, into a form that the transpiler keeps.
 */

import type { ParseResult } from "rolldown/utils";
import { applyEdits, type Edit, insertion } from "./edits.ts";

type StaticImport = ParseResult["module"]["staticImports"][number];
type ImportedName = StaticImport["entries"][number];

/**
 * `mentioned` has the names that the source uses outside its imports. An unused import that leads
 * nowhere is left for the transpiler to drop.
 */
export function keepUnusedImports(
  source: string,
  imports: readonly StaticImport[],
  mentioned: ReadonlySet<string>,
  canImport: (specifier: string) => boolean,
): string {
  const edits: Edit[] = [];
  for (const [index, statement] of imports.entries()) {
    const specifier = statement.moduleRequest.value;
    const unused = statement.entries.filter(
      ({ isType, localName }) => !isType && !mentioned.has(localName.value),
    );
    if (unused.length === 0 || !canImport(specifier)) continue;

    if (mentioned.has("eval")) edits.push(...keepNames(statement, unused, `_unused${index}`));
    else edits.push(insertion(statement.start, `import ${JSON.stringify(specifier)};`));
  }
  return applyEdits(source, edits);
}

/**
 * An unused name may be a type, which Node can't import. So it is read from the namespace instead,
 * and the original is renamed out of the way, for the transpiler to drop:
 *
 *     import { a_unused } from "./a.ts"; import * as all from "./a.ts"; var a = all["a"];
 */
function keepNames(
  { end, moduleRequest }: StaticImport,
  unused: readonly ImportedName[],
  namespace: string,
): Edit[] {
  const edits: Edit[] = [];
  let added = `;import * as ${namespace} from ${JSON.stringify(moduleRequest.value)};`;
  for (const { localName, importName } of unused) {
    const key = JSON.stringify(importName.name ?? "default");
    const value = importName.kind === "NamespaceObject" ? namespace : `${namespace}[${key}]`;
    added += `var ${localName.value} = ${value};`;
    edits.push(insertion(localName.end, "_unused"));
  }
  return [...edits, insertion(end, added)];
}
