import { existsSync } from "node:fs";
import { relative } from "node:path";
import { AocError, displayPath, resolveUserPath } from "@aoc-workbench/core/host";
import type { Plugin } from "../plugins/manifest.ts";
import type { Failure } from "./protocol.ts";
import { userFrames } from "./stack.ts";

/** Matches the path in a compile error's line `  in PATH:LINE:COLUMN`. */
const COMPILE_ERROR_PATH = /(?<=^ {2}in ).+(?=:\d+:\d+$)/m;

/** Turns a sandbox's failure into an error with short paths, the user's frames, and any hint. */
export function failureToError(failure: Failure, subject: string, plugin: Plugin): AocError {
  const cause = failure.message.replace(COMPILE_ERROR_PATH, (path) => displayPath(path));
  const lines = [cause, ...userFrames(failure.stack)];
  const hint = cwdHint(failure, plugin) ?? trimHint(failure);
  if (hint) lines.push(`  ${hint}`);
  return new AocError(failure.code, lines.join("\n"), { subject });
}

/** A file runs in its own folder, but may open paths that are relative to the user's. */
function cwdHint({ recentPaths = [] }: Failure, { cwd }: Plugin): string | undefined {
  if (cwd === undefined) return undefined;
  const path = recentPaths
    .filter((path) => !existsSync(path))
    .map((path) => relative(cwd, path))
    .find((path) => existsSync(resolveUserPath(path)));
  if (!path) return undefined;
  return `${path} is there from where you stand. To run the file from here, add: --cwd .`;
}

function trimHint({ mayWantTrim }: Failure): string | undefined {
  if (!mayWantTrim) return undefined;
  return "The text ends in a line end, as its file does. If your code expects none, add: --trim";
}
