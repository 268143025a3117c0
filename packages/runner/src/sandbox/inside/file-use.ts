/** Tells a watcher which files a solver reads, and which it writes: a change to those must start no new round. */

import fs from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint } from "../../bootstrap/fingerprint.cjs";
import { send } from "./channel.ts";

type Call = (...given: unknown[]) => unknown;

const told = new Set<string>();

export function tellOfFiles(): void {
  const isWriting = (flags: unknown): boolean =>
    typeof flags === "number" ? (flags & 3) > 0 : /^[wa]|\+/.test(typeof flags === "string" ? flags : "");
  const homes = [
    [fs, ""],
    [fs, "Sync"],
    [fs.promises, ""],
  ] as unknown as [Record<string, Call>, string][];
  for (const [home, suffix] of homes) {
    for (const name of ["readFile", "read", "open", "writeFile", "appendFile"]) {
      const original = home[name + suffix];
      if (original === undefined) continue;
      const telling: Call = (...given) => {
        tell(given[0], name === "open" ? isWriting(given[1]) : !name.startsWith("read"));
        return original(...given);
      };
      home[name + suffix] = Object.defineProperties(telling, Object.getOwnPropertyDescriptors(original));
    }
  }
  process.getBuiltinModule("node:module").syncBuiltinESMExports();
}

function tell(file: unknown, isWritten: boolean): void {
  if (file === 0 || file === "/dev/stdin") send({ kind: "keyboard" });
  if (typeof file !== "string" && !(file instanceof URL)) return;
  const path = typeof file === "string" ? resolve(file) : fileURLToPath(file);
  if (told.has(`${isWritten}${path}`) || /^\/(?:dev|proc|sys)\/|[\\/]node_modules[\\/]/.test(path)) return;
  told.add(`${isWritten}${path}`);
  send(isWritten ? { kind: "wrote", path } : { kind: "read", path, fingerprint: fingerprint(path) });
}
