import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { shown } from "@aoc-workbench/core/host";
import { WORKBENCH_ROOT } from "../bootstrap/root.cjs";

const MOST_FRAMES = 8;
const FRAME = /^\s+at (?:(.*?) \()?((?:file:|\/|[A-Za-z]:\\).*):(\d+):(\d+)\)?$/;

/** The frames of a stack that lie in the user's code, with a recursion's repeats left out. */
export function userFrames(stack = ""): string[] {
  const frames = stack.split("\n").flatMap((text) => {
    const [, name, location, line, column] = FRAME.exec(text) ?? [];
    if (location === undefined) return [];
    const file = location.startsWith("file:") ? fileURLToPath(location) : location;
    if (isWorkbenchCode(file)) return [];
    const place = `${shown(file)}:${line}:${column}`;
    return [`    at ${name && name !== "<anonymous>" ? `${name} (${place})` : place}`];
  });
  return [...new Set(frames)].slice(0, MOST_FRAMES);
}

function isWorkbenchCode(file: string): boolean {
  return (
    /[\\/](?:tool|plugin)-\d+-\w+\.[cm]js$/.test(file) ||
    file.startsWith(join(WORKBENCH_ROOT, "packages", "core", sep)) ||
    file.includes(join("node_modules", "@aoc-workbench", "core", sep)) ||
    file.includes(join("node_modules", "tinybench", sep))
  );
}
