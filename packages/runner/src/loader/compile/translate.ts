/** One source file becomes one JavaScript module. Nothing in it is renamed, merged or dropped. */

import { stripVTControlCharacters } from "node:util";
import type { ParseResult } from "rolldown/utils";
import type { Format } from "../snapshot.ts";
import { problemAt } from "./problem.ts";
import { type Survey, survey } from "./survey.ts";

export type Oxc = Pick<typeof import("rolldown/utils"), "parseSync" | "transformSync">;

export interface Translation {
  readonly format: Format;
  readonly code: string;
  /** The source map's mappings. */
  readonly mappings?: string;
  /** Missing for a file of data. */
  readonly facts?: Survey;
  readonly problem?: string;
}

export interface Surroundings {
  readonly isModuleByDefault: () => boolean;
  readonly hasLegacyDecorators: () => boolean;
  readonly canImport: (specifier: string) => boolean;
}

/** An ES module has these too, as it does under ts-node. */
const COMMONJS_NAMES = {
  require: "import.meta.require",
  module: "import.meta.module",
  __dirname: "import.meta.dirname",
  __filename: "import.meta.filename",
};

export function translate(oxc: Oxc, path: string, source: string, surroundings: Surroundings): Translation {
  if (/\.(?:json|txt)$/.test(path)) return translateData(path, source);
  const parsed = oxc.parseSync(path, source, { sourceType: "unambiguous" });
  const facts = survey(parsed);
  const isModule =
    facts.hasEsmSyntax ||
    /\.m[jt]s$/.test(path) ||
    (!/\.c[jt]s$/.test(path) && !facts.usesExports && surroundings.isModuleByDefault());
  const format = isModule ? "module" : "commonjs";
  const refuse = (cause: string, text: string, offset: number): Translation => ({
    format,
    code: "",
    problem: problemAt(cause, path, text, offset),
  });

  const { decoratorAt } = facts;
  if (decoratorAt !== undefined && !surroundings.hasLegacyDecorators()) {
    const cause =
      'Node can\'t run a decorator or an accessor field. Call the function yourself, or use the older kind of decorator, with "experimentalDecorators" in tsconfig.json.';
    return refuse(cause, source, decoratorAt);
  }

  const prepared = keepUnusedImports(source, parsed, facts, surroundings);
  const { code, map, errors } = oxc.transformSync(path, prepared, {
    sourceType: format,
    target: `node${process.versions.node}`,
    tsconfig: false,
    sourcemap: true,
    decorator: { legacy: decoratorAt !== undefined },
    define: isModule ? COMMONJS_NAMES : {},
  });
  const [error] = errors;
  if (error === undefined) return { format, code, mappings: map?.mappings ?? "", facts };
  const [cause = ""] = stripVTControlCharacters(error.message)
    .replace(/^\[\w+\] /, "")
    .split("\n");
  return refuse(cause, prepared, (error as { pos?: number }).pos ?? 0);
}

function translateData(path: string, source: string): Translation {
  const text = JSON.stringify(source);
  const translation = { format: "commonjs", code: `module.exports = ${text};` } as const;
  if (path.endsWith(".txt")) return translation;
  try {
    JSON.parse(source);
    return { ...translation, code: `module.exports = JSON.parse(${text});` };
  } catch (error) {
    const { message } = error as Error;
    return {
      ...translation,
      problem: problemAt(message, path, source, Number(/position (\d+)/.exec(message)?.[1] ?? 0)),
    };
  }
}

/** TypeScript drops an import whose names go unused, and Node doesn't: it may patch a prototype, or be there for `eval`. */
function keepUnusedImports(
  source: string,
  { module }: ParseResult,
  { mentioned }: Survey,
  surroundings: Surroundings,
): string {
  return module.staticImports.reduceRight((text, { start, end, entries, moduleRequest }, index) => {
    const unused = entries.filter(({ isType, localName }) => !isType && !mentioned.has(localName.value));
    const isNeeded = unused.length > 0 && surroundings.canImport(moduleRequest.value);
    if (!isNeeded) return text;
    const from = JSON.stringify(moduleRequest.value);
    if (!mentioned.has("eval")) return `${text.slice(0, start)}import ${from};${text.slice(start)}`;

    // A name could be a type's, which can't be imported. So it is read from the namespace, and renamed in the import.
    const all = `_unused${index}`;
    const bindings = unused.map(({ localName, importName: { kind, name } }) => {
      return `var ${localName.value} = ${all}${kind === "NamespaceObject" ? "" : `[${JSON.stringify(name ?? "default")}]`};`;
    });
    return unused.reduceRight(
      (edited, { localName }) => `${edited.slice(0, localName.end)}_unused${edited.slice(localName.end)}`,
      `${text.slice(0, end)};import * as ${all} from ${from};${bindings.join("")}${text.slice(end)}`,
    );
  }, source);
}
