/** Records which files a solver reads and writes, and whether it reads standard input. */

import type { ChildProcess } from "node:child_process";
import fs from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint, nodeModule, SOURCE_FILE } from "@aoc-workbench/loader/load";
import { send } from "./channel.ts";
import { isClockRunning } from "./clock.ts";

type Call = (...args: unknown[]) => unknown;

const WRITERS = ["writeFile", "appendFile", "unlink", "rm"];
/** These write the path that is their second argument. */
const COPIERS = ["rename", "copyFile", "cp", "symlink"];
const STDIN: ReadonlySet<unknown> = new Set([0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"]);

const [readPaths, writtenPaths] = [new Set<string>(), new Set<string>()];
let hasReadStdin = false;

/** Patches `fs`. `reportsFiles` also tells the runner of each file, so that a watch can ignore the solver's writes. */
export function observeFiles(reportsFiles: boolean, imported: readonly string[]): void {
  const isWriting = (flags: unknown): boolean =>
    typeof flags === "number"
      ? (flags & 3) > 0
      : /^[wa]|\+/.test(typeof flags === "string" ? flags : "");
  const targets = [
    [fs, ""],
    [fs, "Sync"],
    [fs.promises, ""],
  ] as unknown as [Record<string, Call>, string][];
  for (const [target, suffix] of targets) {
    for (const name of ["readFile", "read", "open", ...WRITERS, ...COPIERS]) {
      const original = target[name + suffix];
      if (original === undefined) continue;
      const wrapper: Call = (...args) => {
        const isWritten = name === "open" ? isWriting(args[1]) : !name.startsWith("read");
        recordAccess(args[COPIERS.includes(name) ? 1 : 0], isWritten, reportsFiles);
        return original(...args);
      };
      target[name + suffix] = Object.defineProperties(
        wrapper,
        Object.getOwnPropertyDescriptors(original),
      );
    }
  }
  if (reportsFiles) observeChildProcesses(imported);
  nodeModule().syncBuiltinESMExports();
}

/** What a child process writes can't be seen from here, so the runner is told while there is one. */
function observeChildProcesses(imported: readonly string[]): void {
  const processes = process.getBuiltinModule("node:child_process");
  for (const name of ["spawn", "spawnSync", "execSync", "execFileSync"]) {
    // Every function that doesn't wait goes through this method.
    const owner = name === "spawn" ? processes.ChildProcess.prototype : processes;
    const original: Call = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: ChildProcess, ...args: unknown[]): unknown {
      if (!isClockRunning()) return original.apply(this, args);
      const loaded = [...imported, ...Object.keys(nodeModule()._cache)].filter((path) =>
        SOURCE_FILE.test(path),
      );
      send({ kind: "children", change: 1, loaded });
      const onEnd = (): void => send({ kind: "children", change: -1, loaded });
      try {
        return original.apply(this, args);
      } finally {
        if (name === "spawn") this.once("close", onEnd);
        else onEnd();
      }
    });
  }
}

export function filesRead(): string[] {
  return [...readPaths];
}

export function wasWritten(path: string): boolean {
  return writtenPaths.has(path);
}

function recordAccess(file: unknown, isWritten: boolean, reportsFiles: boolean): void {
  // Standard input is reported once, since a solver may read it a byte at a time.
  if (!hasReadStdin && STDIN.has(file)) {
    hasReadStdin = true;
    send({ kind: "keyboard" });
  }
  if (typeof file !== "string" && !(file instanceof URL)) return;
  const path = typeof file === "string" ? resolve(file) : fileURLToPath(file);
  const paths = isWritten ? writtenPaths : readPaths;
  if (paths.has(path) || /^\/(?:dev|proc|sys)\/|[\\/]node_modules[\\/]/.test(path)) return;
  paths.add(path);
  if (reportsFiles)
    send(
      isWritten ? { kind: "wrote", path } : { kind: "read", path, fingerprint: fingerprint(path) },
    );
}
