import fs from "node:fs";
import { join } from "node:path";
import { WORKBENCH_ROOT } from "../../bootstrap/root.cjs";
import type { BuildRequest } from "../snapshot.ts";

const { mkdirSync, mkdtempSync } = fs;
const { stringify } = JSON;

/** Compiles a file into a new folder under `scratch`, and gives that. It takes another process, because `require` can't wait for a promise. */
export function compileLate(request: BuildRequest, scratch: string): string {
  mkdirSync(scratch, { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(join(scratch, "late-"));
  const [start, program] = ["bootstrap/start.cjs", "loader/compile/late-program.ts"].map((path) =>
    stringify(join(WORKBENCH_ROOT, "packages", "runner", "src", path)),
  );
  process
    .getBuiltinModule("node:child_process")
    .execFileSync(process.execPath, ["-e", `require(${start}).start(${program})`], {
      input: stringify({ folder, request }),
    });
  return folder;
}
