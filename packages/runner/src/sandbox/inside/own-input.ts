import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Input, normalizeText, readText, usageError } from "@aoc-workbench/core/host";
import type { Loader } from "../../loader/load/loader.ts";
import { filesRead } from "./file-access.ts";

/** A file that has opened its own `input.txt` may have answered for that, whatever it was given. */
export function assertNoOtherInput({ entry, snapshot }: Loader, { name, text }: Input): void {
  const opened = [
    ...filesRead(),
    ...snapshot.imported,
    ...Object.values(snapshot.dynamicTargets).map(({ path }) => path),
  ];
  for (const folder of [dirname(entry.path), process.cwd()]) {
    const path = join(folder, "input.txt");
    if (!opened.includes(path) || !existsSync(path) || normalizeText(readText(path)) === text) continue;
    throw usageError(
      `It opens input.txt itself, so its answer may not be for ${name}. Use only the text that the part is given, or leave out the input flag.`,
    );
  }
}
