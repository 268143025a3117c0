/** Points a translated module's imports at the snapshot, and gives it back its own place. */

import { pathToFileURL } from "node:url";
import { LOADER } from "./snapshot.ts";
import type { Oxc, Translation } from "./translate.ts";

export interface StaticImport {
  readonly specifier: string;
  /** What is taken by name, `default` included. */
  readonly names: readonly string[];
  /** As a namespace, or to export all of it again. */
  readonly takesAll: "namespace" | "star" | undefined;
}

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** What to import instead. A namespace whose names show only at run time comes as an export named `*`. */
export interface Redirect {
  readonly specifier: string;
  readonly isNamespaceNamed?: boolean;
}

export function link(
  oxc: Oxc,
  path: string,
  { code, format, mappings }: Translation,
  redirect: (wanted: StaticImport) => Redirect,
): string {
  if (mappings === undefined) return code;
  const { program, module } = oxc.parseSync("compiled.js", code, { sourceType: format });
  const edits: Edit[] = module.dynamicImports.map(({ start }) => ({ start, end: start + 1, text: "_" }));

  for (const node of program.body) {
    if (!("source" in node) || !node.source) continue;
    const specifiers = "specifiers" in node ? node.specifiers : [];
    const namespace = specifiers.find(({ type }) => type === "ImportNamespaceSpecifier");
    const exportedAs = node.type === "ExportAllDeclaration" ? node.exported : undefined;
    const names = specifiers.flatMap((each) => {
      if (each.type === "ImportNamespaceSpecifier") return [];
      const taken =
        each.type === "ImportDefaultSpecifier"
          ? { name: "default" }
          : each.type === "ImportSpecifier"
            ? each.imported
            : each.local;
      return "name" in taken ? taken.name : taken.value;
    });
    const takesAll = namespace || exportedAs ? "namespace" : exportedAs === null ? "star" : undefined;
    const { specifier, isNamespaceNamed } = redirect({ specifier: node.source.value, names, takesAll });
    // Up to the end, since a JSON file has become a module and must lose its attributes.
    edits.push({ start: node.source.start, end: node.end, text: `${JSON.stringify(specifier)};` });
    if (!isNamespaceNamed) continue;
    const star = code.indexOf("*", node.start);
    const { end } = (namespace ?? exportedAs)!;
    edits.push({ start: star, end, text: `{ "*"${code.slice(star + 1, end)} }` });
  }

  const body = edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), code)
    .replace(/^#!/, "//");
  const loader = `globalThis[${JSON.stringify(LOADER)}]`;
  const self = JSON.stringify(path);
  const map = { version: 3, sources: [pathToFileURL(path).href], names: [], mappings: `;${mappings}` };
  return [
    module.importMetas.length > 0 ? `${loader}.fillMeta(import.meta, ${self});` : "",
    body,
    module.dynamicImports.length > 0
      ? `function _mport(...given) { return ${loader}.import(${self}, ...given); }`
      : "",
    `//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString("base64")}`,
  ].join("\n");
}

/** An ES module that takes `names` from a CommonJS one, whose exports Node can't always see without running it. */
export function commonJsShim(path: string, names: readonly string[]): string {
  const loader = `globalThis[${JSON.stringify(LOADER)}]`;
  return [
    `const all = ${loader}.namespaceOf(${JSON.stringify(path)});`,
    'export { all as "*" };',
    ...[...new Set(names)].map(
      (name, at) =>
        `const _${at} = all[${JSON.stringify(name)}]; export { _${at} as ${JSON.stringify(name)} };`,
    ),
  ].join("\n");
}
