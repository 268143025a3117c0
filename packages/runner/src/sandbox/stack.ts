import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { displayPath, isInside } from "@aoc-workbench/core/host";
import { WORKBENCH_ROOT } from "@aoc-workbench/loader";

const MAX_FRAMES = 8;
/** Matches `at NAME (FILE:LINE:COLUMN)`, with or without the name, if the file is on disk. */
const FRAME = /^\s+at (?:async )?(?:(.*?) \()?((?:file:|\/|[A-Za-z]:\\).*):(\d+):(\d+)\)?$/;
/** Matches the files in the cache that hold our code: a program, a library or a shim. */
const CACHED_BUNDLE = /[\\/][0-9a-f]{16}[\\/](?:tool\.cjs|\d+-(?:workbench|shim)\.mjs)$/;
const INSTALLED_PACKAGE = /node_modules.(?:@aoc-workbench.core|tinybench)[\\/]/;

/** Returns the frames of a stack that are in the user's code, without a recursion's repeats. */
export function userFrames(stack = ""): string[] {
  const frames = stack
    .split("\n")
    .map(formatUserFrame)
    .filter((frame) => frame !== undefined);
  return [...new Set(frames)].slice(0, MAX_FRAMES);
}

function formatUserFrame(stackLine: string): string | undefined {
  const match = FRAME.exec(stackLine);
  if (match === null) return undefined;
  const [, name, location = "", line, column] = match;
  const file = location.startsWith("file:") ? fileURLToPath(location) : location;
  if (isWorkbenchCode(file)) return undefined;

  const position = `${displayPath(file)}:${line}:${column}`;
  const isNamed = name && name !== "<anonymous>";
  return isNamed ? `    at ${name} (${position})` : `    at ${position}`;
}

export function isWorkbenchCode(file: string): boolean {
  const core = join(WORKBENCH_ROOT, "packages", "core");
  return CACHED_BUNDLE.test(file) || isInside(core, file) || INSTALLED_PACKAGE.test(file);
}
