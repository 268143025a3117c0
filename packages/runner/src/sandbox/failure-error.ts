import { existsSync } from "node:fs";
import { relative } from "node:path";
import { AocError, displayPath, resolveUserPath } from "@aoc-workbench/core/host";
import type { Plugin } from "../plugins/manifest.ts";
import type { Failure } from "./protocol.ts";
import { userFrames } from "./stack.ts";

/** Turns a sandbox's failure into an error with short paths, only the user's frames, and advice where there is any. */
export function failureToError(
  { code, message, stack, mayWantTrim, recentPaths = [] }: Failure,
  subject: string,
  { cwd }: Plugin,
): AocError {
  const cause = message.replace(
    /^( {2}in )(.+)(?=:\d+:\d+$)/m,
    (_, start, path) => start + displayPath(path),
  );
  const foundPath =
    cwd &&
    recentPaths
      .filter((path) => !existsSync(path))
      .map((path) => relative(cwd, path))
      .find((path) => existsSync(resolveUserPath(path)));
  const lines = [cause, ...userFrames(stack)];
  if (foundPath)
    lines.push(
      `  ${foundPath} is there from where you stand. To run the file from here, add: --cwd .`,
    );
  else if (mayWantTrim)
    lines.push(
      "  The text ends in a line end, as its file does. If your code expects none, add: --trim",
    );
  return new AocError(code, lines.join("\n"), { subject });
}
