import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Input, normalizeText, readText, usageError } from "@aoc-workbench/core/host";
import { nodeModule } from "../../loader/node-module.ts";
import { filesRead } from "./file-access.ts";

/** A file that has opened its own `input.txt` may have answered for that, whatever it was given. */
export function assertNoOtherInput(entry: string, { name, text }: Input): void {
  const opened = [...filesRead(), ...Object.keys(nodeModule()._cache)];
  for (const folder of [dirname(entry), dirname(dirname(entry)), process.cwd()]) {
    const path = join(folder, "input.txt");
    const isOpened = existsSync(path) && (opened.includes(path) || opened.includes(realpathSync(path)));
    if (!isOpened || normalizeText(readText(path)) === text) continue;
    const advice = "Remove that read, or move it into a main block.";
    throw usageError(`It opens input.txt itself, so its answer may not be for ${name}. ${advice}`);
  }
}
