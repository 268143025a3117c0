/** Records which files a solver reads and writes, and whether it reads standard input. */

import fs from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint } from "../../bootstrap/fingerprint.cjs";
import { nodeModule } from "../../loader/node-module.ts";
import { send } from "./channel.ts";
import { isClockRunning } from "./clock.ts";

type Call = (...args: unknown[]) => unknown;

/** Maps each `fs` function that writes a file to the index of its path argument. */
const WRITE_FUNCTIONS: Readonly<Record<string, number>> = {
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

const [readPaths, writtenPaths] = [new Set<string>(), new Set<string>()];
let hasReadStdin = false;

/** Patches `fs`. `reportsFiles` also tells the runner of each file, so that a watch can ignore the solver's writes. */
export function observeFiles(reportsFiles: boolean): void {
  const isWriting = (flags: unknown): boolean =>
    typeof flags === "number" ? (flags & 3) > 0 : /^[wa]|\+/.test(typeof flags === "string" ? flags : "");
  const targets = [
    [fs, ""],
    [fs, "Sync"],
    [fs.promises, ""],
  ] as unknown as [Record<string, Call>, string][];
  for (const [target, suffix] of targets) {
    for (const name of ["readFile", "read", "open", ...Object.keys(WRITE_FUNCTIONS)]) {
      const original = target[name + suffix];
      if (original === undefined) continue;
      const wrapper: Call = (...args) => {
        const isWritten = name === "open" ? isWriting(args[1]) : name in WRITE_FUNCTIONS;
        recordAccess(args[WRITE_FUNCTIONS[name] ?? 0], isWritten, reportsFiles);
        return original(...args);
      };
      target[name + suffix] = Object.defineProperties(wrapper, Object.getOwnPropertyDescriptors(original));
    }
  }
  if (reportsFiles) observeChildProcesses();
  nodeModule().syncBuiltinESMExports();
}

/** What a child process writes can't be seen from here, so the runner is told that there is one. */
function observeChildProcesses(): void {
  const processes = process.getBuiltinModule("node:child_process");
  const starters = {
    spawn: processes.ChildProcess.prototype,
    spawnSync: processes,
    execSync: processes,
    execFileSync: processes,
  };
  for (const [name, owner] of Object.entries(starters)) {
    const original: Call = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: unknown, ...args: unknown[]): unknown {
      if (isClockRunning()) send({ kind: "spawned" });
      return original.apply(this, args);
    });
  }
}

export function filesRead(): string[] {
  return [...readPaths];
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
    send(isWritten ? { kind: "wrote", path } : { kind: "read", path, fingerprint: fingerprint(path) });
}
