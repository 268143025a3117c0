import fs from "node:fs";
import { join } from "node:path";
import { WORKBENCH_ROOT } from "../bootstrap/root.cjs";
import type { BuildRequest } from "../snapshot.ts";

// The day may replace these.
const { mkdirSync, mkdtempSync } = fs;
const { stringify } = JSON;

/**
 * Compiles a file into a new snapshot, and returns its folder. A child process does the work,
 * because compiling is asynchronous and `require` can't await.
 */
export function compileOnDemand(request: BuildRequest, scratchFolder: string): string {
  mkdirSync(scratchFolder, { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(join(scratchFolder, "on-demand-"));

  const sources = join(WORKBENCH_ROOT, "packages", "loader", "src");
  const bootstrap = stringify(join(sources, "bootstrap", "program.cjs"));
  const program = stringify(join(sources, "compile", "on-demand-program.ts"));
  const script = `require(${bootstrap}).loadProgram(${program}).then(({ main }) => main())`;
  const { execFileSync } = process.getBuiltinModule("node:child_process");
  execFileSync(process.execPath, ["-e", script], { input: stringify({ folder, request }) });
  return folder;
}
