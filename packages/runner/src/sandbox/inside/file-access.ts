/** Records which files a solver reads and writes, and whether it reads standard input. */

import fs from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint, nodeModule } from "@aoc-workbench/loader/load";
import { send } from "./channel.ts";
import { observeChildProcesses } from "./child-processes.ts";

type Call = (...args: unknown[]) => unknown;

interface Access {
  /** A path, a URL or a file descriptor. */
  readonly file: unknown;
  readonly isWrite: boolean;
}

const readsFirst = (args: unknown[]): Access => ({ file: args[0], isWrite: false });
const writesFirst = (args: unknown[]): Access => ({ file: args[0], isWrite: true });
const writesSecond = (args: unknown[]): Access => ({ file: args[1], isWrite: true });

/** What each function of `fs` does to which of its arguments. */
const ACCESS_BY_FUNCTION: Readonly<Record<string, (args: unknown[]) => Access>> = {
  readFile: readsFirst,
  read: readsFirst,
  open: (args) => ({ file: args[0], isWrite: opensForWriting(args[1]) }),
  writeFile: writesFirst,
  appendFile: writesFirst,
  unlink: writesFirst,
  rm: writesFirst,
  rename: writesSecond,
  copyFile: writesSecond,
  cp: writesSecond,
  symlink: writesSecond,
};

const STDIN: ReadonlySet<unknown> = new Set([0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"]);
const IGNORED_PATH = /^\/(?:dev|proc|sys)\/|[\\/]node_modules[\\/]/;

const readPaths = new Set<string>();
const writtenPaths = new Set<string>();
let hasReadStdin = false;

/** Patches `fs`. With `reportsFiles`, the runner is told of each file, which a watch needs. */
export function observeFiles(reportsFiles: boolean, imported: readonly string[]): void {
  for (const [name, accessOf] of Object.entries(ACCESS_BY_FUNCTION)) {
    const record = (args: unknown[]): void => recordAccess(accessOf(args), reportsFiles);
    beforeEachCall(fs, name, record);
    beforeEachCall(fs, `${name}Sync`, record);
    beforeEachCall(fs.promises, name, record);
  }
  if (reportsFiles) observeChildProcesses(imported);
  nodeModule().syncBuiltinESMExports();
}

export function filesRead(): string[] {
  return [...readPaths];
}

export function wasWritten(path: string): boolean {
  return writtenPaths.has(path);
}

function beforeEachCall(owner: object, name: string, listener: (args: unknown[]) => void): void {
  const original: Call | undefined = Reflect.get(owner, name);
  if (original === undefined) return;
  const wrapper: Call = (...args) => {
    listener(args);
    return original(...args);
  };
  // `util.promisify` reads properties of the original.
  Object.defineProperties(wrapper, Object.getOwnPropertyDescriptors(original));
  Reflect.set(owner, name, wrapper);
}

function opensForWriting(flags: unknown): boolean {
  const { O_WRONLY, O_RDWR } = fs.constants;
  if (typeof flags === "number") return (flags & (O_WRONLY | O_RDWR)) !== 0;
  return typeof flags === "string" && /^[wa]|\+/.test(flags);
}

function recordAccess({ file, isWrite }: Access, reportsFiles: boolean): void {
  // Standard input is reported once, since a solver may read it a byte at a time.
  if (!hasReadStdin && STDIN.has(file)) {
    hasReadStdin = true;
    send({ kind: "keyboard" });
  }
  if (typeof file !== "string" && !(file instanceof URL)) return;

  const path = typeof file === "string" ? resolve(file) : fileURLToPath(file);
  const seen = isWrite ? writtenPaths : readPaths;
  if (seen.has(path) || IGNORED_PATH.test(path)) return;
  seen.add(path);

  if (!reportsFiles) return;
  if (isWrite) send({ kind: "wrote", path });
  else send({ kind: "read", path, fingerprint: fingerprint(path) });
}
