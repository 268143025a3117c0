/** Points stack traces at the sources. Node's own support reads every source map at load; this reads them on demand. */

import fs from "node:fs";
import type { SourceMap } from "node:module";
import { nodeModule } from "../node-module.ts";
import { LOADER_KEY, splitQuery } from "../snapshot.ts";
import type { Registry } from "./registry.ts";

const { readFileSync } = fs;
const { parse } = JSON;
/** An import of `node:util` would have the bundle load all its lazy members, one of which opens stderr. */
const util = process.getBuiltinModule("node:util");
const maps = new Map<string, SourceMap | undefined>();

/** Returns the source map of a file that this process has loaded. */
export function sourceMapOf(scriptName: string): SourceMap | undefined {
  const compiledFile = (Reflect.get(globalThis, LOADER_KEY).registry as Registry).compiledFile(
    scriptName,
  );
  if (compiledFile && !maps.has(compiledFile)) {
    const [, payload] = /;base64,([^\n]*)$/.exec(readFileSync(compiledFile, "utf8")) ?? [];
    maps.set(
      compiledFile,
      payload
        ? new (nodeModule().SourceMap)(parse(Buffer.from(payload, "base64").toString()))
        : undefined,
    );
  }
  return maps.get(compiledFile ?? "");
}

type Formatter = (error: Error, frames: NodeJS.CallSite[]) => unknown;

/** The fields are named as in the sites of `util.getCallSites`. */
interface Position {
  readonly scriptName: string;
  readonly lineNumber: number;
  readonly column: number;
}

export function mapCallSites(isSelfContained: boolean): void {
  const mapped = new WeakSet<NodeJS.CallSite>();
  const wrappers = new WeakSet<Formatter>();
  const wrap = (format: Formatter): Formatter => {
    // A formatter may hand its frames on to the one that it has replaced.
    const wrapper: Formatter = (error, frames) => {
      const sites: NodeJS.CallSite[] = [];
      for (let at = 0; at < frames.length; at++) {
        sites[at] = mapped.has(frames[at]!) ? frames[at]! : mapCallSite(frames[at]!);
        mapped.add(sites[at]!);
      }
      return format(error, sites);
    };
    wrappers.add(wrapper);
    return wrapper;
  };
  let current = wrap(formatStack);
  Object.defineProperty(Error, "prepareStackTrace", {
    configurable: true,
    get: () => current,
    set(format: Formatter | undefined) {
      current =
        typeof format !== "function"
          ? wrap(formatStack)
          : wrappers.has(format)
            ? format
            : wrap(format);
    },
  });
  // A self-contained snapshot can't import `node:util`.
  if (!isSelfContained && "getCallSites" in util) mapUtilCallSites();
}

function formatStack(error: Error, frames: NodeJS.CallSite[]): string {
  let stack = `${error.name ?? "Error"}${error.message ? `: ${error.message}` : ""}`;
  for (let at = 0; at < frames.length; at++) stack += `\n    at ${frames[at]}`;
  return stack;
}

/** Maps a position to its source. Only an ES module is renamed, since CommonJS runs under its source's name. */
function toOriginal(position: Position): Position | undefined {
  const name = position.scriptName;
  const map = sourceMapOf(name);
  if (map === undefined) return undefined;
  const entry = map.findEntry(position.lineNumber - 1, position.column - 1);
  return {
    scriptName: name.startsWith("file:") ? map.payload.file + splitQuery(name)[1] : name,
    lineNumber: "originalLine" in entry ? entry.originalLine + 1 : 1,
    column: "originalColumn" in entry ? entry.originalColumn + 1 : 1,
  };
}

function mapCallSite(frame: NodeJS.CallSite): NodeJS.CallSite {
  const name = frame.getFileName() ?? "";
  const line = frame.getLineNumber() ?? 0;
  const column = frame.getColumnNumber() ?? 0;
  const position = toOriginal({ scriptName: name, lineNumber: line, column });
  if (position === undefined) return frame;
  const location = `${position.scriptName}:${position.lineNumber}:${position.column}`;
  const overrides: Record<string | symbol, () => unknown> = {
    getFileName: () => position.scriptName,
    getScriptNameOrSourceURL: () => position.scriptName,
    getLineNumber: () => position.lineNumber,
    getColumnNumber: () => position.column,
    toString: () => `${frame}`.replace(`${name}:${line}:${column}`, () => location),
  };
  // A call site's methods work only on the call site itself.
  return new Proxy(frame, {
    get: (_, key) => overrides[key] ?? Reflect.get(frame, key)?.bind(frame),
  });
}

/** Patches `util.getCallSites`, which bypasses `Error.prepareStackTrace`. Node 20 doesn't have it. */
function mapUtilCallSites(): void {
  const { getCallSites } = util as unknown as { getCallSites: (count: number) => Position[] };
  Object.assign(util, {
    getCallSites: (count: unknown) =>
      getCallSites((typeof count === "number" ? Math.min(count, 199) : 10) + 1)
        .slice(1)
        .map((site) => {
          const position = toOriginal(site);
          return position ? { ...site, ...position, columnNumber: position.column } : site;
        }),
  });
  nodeModule().syncBuiltinESMExports();
}
