import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { displayPath, type PuzzleId, usageError } from "@aoc-workbench/core/host";
import { findPlugins, type Project, puzzleName } from "@aoc-workbench/runner";
import { lockStored, renameWithRetry, storedPath, writeAtomically } from "@aoc-workbench/store";
import { dayFiles, dayFolder, isCheckout } from "./files.ts";
import { linkDay } from "./link.ts";
import { hasPnpmCheckedLockfile, installWithoutCheck } from "./pnpm.ts";

/** Makes the day's package and an empty stored input, or neither. Returns the day's folder. */
export async function createDay(project: Project, id: PuzzleId, title: string): Promise<string> {
  assertDayIsNew(project, id);
  const folder = dayFolder(project, id);
  // pnpm must be asked before the new day changes the lockfile.
  const wasLockfileChecked = isCheckout(project) && hasPnpmCheckedLockfile();
  // The dot hides the package from plugin discovery until it is complete.
  const tempFolder = join(dirname(folder), `.${basename(folder)}-${process.pid}`);
  try {
    for (const [path, content] of Object.entries(dayFiles(project, id, title))) {
      mkdirSync(dirname(join(tempFolder, path)), { recursive: true });
      writeFileSync(join(tempFolder, path), content);
    }
    await ensureInputFile(project, id);
    renameWithRetry(tempFolder, folder);
  } catch (error) {
    // Another command may have made the day meanwhile, which fails the rename.
    assertDayIsNew(project, id);
    throw error;
  } finally {
    if (existsSync(tempFolder)) await rm(tempFolder, { recursive: true });
  }
  if (isCheckout(project)) linkDay(folder);
  if (wasLockfileChecked) installWithoutCheck();
  return folder;
}

/** Makes an empty file for the user to paste the input into, unless there is one. */
async function ensureInputFile(project: Project, id: PuzzleId): Promise<void> {
  const path = storedPath(project, id, "txt");
  if (existsSync(path)) return;
  // The lock keeps the empty input from replacing one that another command is downloading.
  await lockStored(project, path, () => {
    if (!existsSync(path)) writeAtomically(path, "");
  });
}

function assertDayIsNew(project: Project, id: PuzzleId): void {
  const folder = dayFolder(project, id);
  const name = puzzleName(id);
  const plugin = findPlugins(project).plugins.find((each) => each.name === name && !each.bundled);
  const existing = lstatSync(folder, { throwIfNoEntry: false }) ? folder : plugin?.folder;
  if (existing === undefined) return;
  const advice = plugin ? ` Run it with: aoc run ${name}` : "";
  throw usageError(`${displayPath(existing)} exists already, and is left as it is.${advice}`);
}
