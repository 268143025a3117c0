/** Node's own support reads every map while loading. These are read when a stack first needs one. */

import fs from "node:fs";
import type { SourceMap } from "node:module";
import { fileURLToPath } from "node:url";

const { readFileSync } = fs;
const { parse } = JSON;
const maps = new Map<string, SourceMap | undefined>();

export function sourceMapIn(compiledFile: string | undefined): SourceMap | undefined {
  if (compiledFile && !maps.has(compiledFile)) {
    const [, payload] = /;base64,([^\n]*)$/.exec(readFileSync(compiledFile, "utf8")) ?? [];
    maps.set(
      compiledFile,
      payload
        ? new (process.getBuiltinModule("node:module").SourceMap)(
            parse(Buffer.from(payload, "base64").toString()),
          )
        : undefined,
    );
  }
  return maps.get(compiledFile ?? "");
}

export function stackInSources(
  error: Error,
  frames: readonly NodeJS.CallSite[],
  mapOf: (url: string) => SourceMap | undefined,
): string {
  let stack = `${error.name ?? "Error"}${error.message ? `: ${error.message}` : ""}`;
  for (const frame of frames) {
    const [url, line, column] = [
      frame.getFileName() ?? "",
      frame.getLineNumber() ?? 0,
      frame.getColumnNumber() ?? 0,
    ];
    const entry = mapOf(url)?.findEntry(line - 1, column - 1);
    const place =
      entry && "originalLine" in entry
        ? `${fileURLToPath(entry.originalSource)}:${entry.originalLine + 1}:${entry.originalColumn + 1}`
        : undefined;
    stack += `\n    at ${place ? `${frame}`.replace(`${url}:${line}:${column}`, () => place) : frame}`;
  }
  return stack;
}
