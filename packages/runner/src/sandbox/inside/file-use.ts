/** Notes which files a solver reads and writes, and whether it reads standard input. */

import fs from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint } from "../../bootstrap/fingerprint.cjs";
import { nodeModule } from "../../loader/node-module.ts";
import { send } from "./channel.ts";

type Call = (...given: unknown[]) => unknown;

/** The calls that write a file, each with the place of its path among the arguments. */
const WRITERS: Readonly<Record<string, number>> = {
  writeFile: 0,
  appendFile: 0,
  unlink: 0,
  rm: 0,
  rename: 1,
  copyFile: 1,
  cp: 1,
  symlink: 1,
};
const STDIN: ReadonlySet<unknown> = new Set([0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"]);
const MOST_RECALLED = 20;

const [read, written] = [new Set<string>(), new Set<string>()];
let hasReadStdin = false;

/** With `tellsFiles`, a watcher hears of each file: a change to one that the solver writes must start no new round. */
export function observeFiles(tellsFiles: boolean): void {
  const isWriting = (flags: unknown): boolean =>
    typeof flags === "number" ? (flags & 3) > 0 : /^[wa]|\+/.test(typeof flags === "string" ? flags : "");
  const homes = [
    [fs, ""],
    [fs, "Sync"],
    [fs.promises, ""],
  ] as unknown as [Record<string, Call>, string][];
  for (const [home, suffix] of homes) {
    for (const name of ["readFile", "read", "open", ...Object.keys(WRITERS)]) {
      const original = home[name + suffix];
      if (original === undefined) continue;
      const observing: Call = (...given) => {
        note(given[WRITERS[name] ?? 0], name === "open" ? isWriting(given[1]) : name in WRITERS, tellsFiles);
        return original(...given);
      };
      home[name + suffix] = Object.defineProperties(observing, Object.getOwnPropertyDescriptors(original));
    }
  }
  nodeModule().syncBuiltinESMExports();
}

export function lastRead(): string[] {
  return [...read].filter((_, at) => at >= read.size - MOST_RECALLED);
}

function note(file: unknown, isWritten: boolean, tellsFiles: boolean): void {
  // A solver may read it a byte at a time.
  if (!hasReadStdin && STDIN.has(file)) {
    hasReadStdin = true;
    send({ kind: "keyboard" });
  }
  if (typeof file !== "string" && !(file instanceof URL)) return;
  const path = typeof file === "string" ? resolve(file) : fileURLToPath(file);
  const known = isWritten ? written : read;
  if (known.has(path) || /^\/(?:dev|proc|sys)\/|[\\/]node_modules[\\/]/.test(path)) return;
  known.add(path);
  if (tellsFiles)
    send(isWritten ? { kind: "wrote", path } : { kind: "read", path, fingerprint: fingerprint(path) });
}
