import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { nodeModule } from "../../loader/node-module.ts";
import { send } from "./channel.ts";
import { filesRead } from "./file-access.ts";

/** The runner compares the file with the input, because a decoder would slow every sandbox's start. */
export function reportOwnInput(entry: string): void {
  const opened = [...filesRead(), ...Object.keys(nodeModule()._cache)];
  for (const folder of [dirname(entry), dirname(dirname(entry)), process.cwd()]) {
    const path = join(folder, "input.txt");
    if (existsSync(path) && (opened.includes(path) || opened.includes(realpathSync(path))))
      send({ kind: "own-input", path });
  }
}
