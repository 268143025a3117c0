/**
 * Points stack traces at the sources. Node's own support reads every source map at load, and this
 * reads one only when a stack needs it. The loops over frames use no array methods, since a day
 * may have replaced those, and its error must still get a stack.
 */

import fs from "node:fs";
import type { SourceMap } from "node:module";
import { nodeModule } from "../node-module.ts";
import { LOADER_KEY, splitQuery } from "../snapshot.ts";
import type { Registry } from "./registry.ts";

// The day may replace these.
const { readFileSync } = fs;
const { parse } = JSON;
/** If `util` were imported whole, the bundle would load its lazy members, and one opens stderr. */
const util = process.getBuiltinModule("node:util");

type Formatter = (error: Error, frames: NodeJS.CallSite[]) => unknown;

/** The fields are named as in the sites of `util.getCallSites`. */
interface Position {
  readonly scriptName: string;
  readonly lineNumber: number;
  readonly column: number;
}

/** The source maps that have been read, by compiled file. */
const sourceMaps = new Map<string, SourceMap | undefined>();

/** Returns the source map of a file that this process has loaded. */
export function sourceMapOf(scriptName: string): SourceMap | undefined {
  const registry: Registry = Reflect.get(globalThis, LOADER_KEY).registry;
  const file = registry.compiledFile(scriptName);
  if (file === undefined) return undefined;
  if (!sourceMaps.has(file)) sourceMaps.set(file, readInlineSourceMap(file));
  return sourceMaps.get(file);
}

function readInlineSourceMap(file: string): SourceMap | undefined {
  const base64 = /;base64,([^\n]*)$/.exec(readFileSync(file, "utf8"))?.[1];
  if (!base64) return undefined;
  const { SourceMap } = nodeModule();
  return new SourceMap(parse(Buffer.from(base64, "base64").toString()));
}

/**
 * Takes over `Error.prepareStackTrace`. A library may still set a formatter of its own there, as
 * one does to find its caller's file, and that formatter gets the sources' positions too.
 */
export function mapStackTraces(): void {
  const mappedFrames = new WeakSet<NodeJS.CallSite>();
  const wrappers = new WeakSet<Formatter>();

  function withMappedFrames(format: Formatter): Formatter {
    // A library puts back the formatter that it found, which is already wrapped.
    if (wrappers.has(format)) return format;
    const wrapper: Formatter = (error, frames) => {
      const mapped: NodeJS.CallSite[] = [];
      for (let at = 0; at < frames.length; at++) {
        const frame = frames[at]!;
        // A formatter may hand its frames on to the one that it has replaced.
        mapped[at] = mappedFrames.has(frame) ? frame : mapFrame(frame);
        mappedFrames.add(mapped[at]!);
      }
      return format(error, mapped);
    };
    wrappers.add(wrapper);
    return wrapper;
  }

  let formatter = withMappedFrames(formatAsUsual);
  Object.defineProperty(Error, "prepareStackTrace", {
    configurable: true,
    get: () => formatter,
    set(format: Formatter | undefined) {
      formatter = withMappedFrames(typeof format === "function" ? format : formatAsUsual);
    },
  });
}

function formatAsUsual(error: Error, frames: NodeJS.CallSite[]): string {
  let stack = `${error.name ?? "Error"}`;
  if (error.message) stack += `: ${error.message}`;
  for (let at = 0; at < frames.length; at++) stack += `\n    at ${frames[at]}`;
  return stack;
}

function mapFrame(frame: NodeJS.CallSite): NodeJS.CallSite {
  const compiled: Position = {
    scriptName: frame.getFileName() ?? "",
    lineNumber: frame.getLineNumber() ?? 0,
    column: frame.getColumnNumber() ?? 0,
  };
  const source = positionInSource(compiled);
  if (source === undefined) return frame;
  const overrides: Record<string | symbol, () => unknown> = {
    getFileName: () => source.scriptName,
    getScriptNameOrSourceURL: () => source.scriptName,
    getLineNumber: () => source.lineNumber,
    getColumnNumber: () => source.column,
    toString: () => `${frame}`.replace(formatPosition(compiled), () => formatPosition(source)),
  };
  // A call site's other methods work only on the call site itself, so they are bound to it.
  return new Proxy(frame, {
    get: (_, key) => overrides[key] ?? Reflect.get(frame, key)?.bind(frame),
  });
}

function formatPosition({ scriptName, lineNumber, column }: Position): string {
  return `${scriptName}:${lineNumber}:${column}`;
}

/** Returns nothing for a file that we didn't compile. */
function positionInSource({ scriptName, lineNumber, column }: Position): Position | undefined {
  const map = sourceMapOf(scriptName);
  if (map === undefined) return undefined;
  // A stack counts lines and columns from 1, and a source map from 0.
  const entry = map.findEntry(lineNumber - 1, column - 1);
  // Only an ES module is renamed, since CommonJS already runs under its source's name.
  const isEsModule = scriptName.startsWith("file:");
  return {
    scriptName: isEsModule ? map.payload.file + splitQuery(scriptName).query : scriptName,
    lineNumber: "originalLine" in entry ? entry.originalLine + 1 : 1,
    column: "originalColumn" in entry ? entry.originalColumn + 1 : 1,
  };
}

/** These two are Node's own default and limit for `util.getCallSites`. */
const DEFAULT_SITE_COUNT = 10;
const MAX_SITE_COUNT = 200;

/** Patches `util.getCallSites`, which bypasses `Error.prepareStackTrace`. Node 20 lacks it. */
export function mapUtilCallSites(): void {
  if (!("getCallSites" in util)) return;
  const original = util.getCallSites as (count: number) => Position[];

  function getCallSites(count: unknown): Position[] {
    const wanted = typeof count === "number" ? count : DEFAULT_SITE_COUNT;
    // The first site is this function's own.
    const sites = original(Math.min(wanted + 1, MAX_SITE_COUNT)).slice(1);
    return sites.map((site) => {
      const source = positionInSource(site);
      return source ? { ...site, ...source, columnNumber: source.column } : site;
    });
  }

  Object.assign(util, { getCallSites });
  nodeModule().syncBuiltinESMExports();
}
