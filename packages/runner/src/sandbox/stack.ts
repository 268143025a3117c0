import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { displayPath, isInside } from "@aoc-workbench/core/host";
import { WORKBENCH_ROOT } from "@aoc-workbench/loader";

const MAX_FRAMES = 8;
const FRAME = /^\s+at (?:async )?(?:(.*?) \()?((?:file:|\/|[A-Za-z]:\\).*):(\d+):(\d+)\)?$/;

/** Returns the frames of a stack that are in the user's code, without a recursion's repeats. */
export function userFrames(stack = ""): string[] {
  const frames = stack.split("\n").flatMap((text) => {
    const [, name, location, line, column] = FRAME.exec(text) ?? [];
    if (location === undefined) return [];
    const file = location.startsWith("file:") ? fileURLToPath(location) : location;
    if (isWorkbenchCode(file)) return [];
    const position = `${displayPath(file)}:${line}:${column}`;
    return [`    at ${name && name !== "<anonymous>" ? `${name} (${position})` : position}`];
  });
  return [...new Set(frames)].slice(0, MAX_FRAMES);
}

export function isWorkbenchCode(file: string): boolean {
  return (
    /[\\/][0-9a-f]{16}[\\/](?:tool\.cjs|\d+-(?:workbench|shim)\.mjs)$/.test(file) ||
    isInside(join(WORKBENCH_ROOT, "packages", "core"), file) ||
    /node_modules.(?:@aoc-workbench.core|tinybench)[\\/]/.test(file)
  );
}
