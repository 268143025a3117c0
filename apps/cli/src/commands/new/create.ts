import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { displayPath, type PuzzleId, usageError } from "@aoc-workbench/core/host";
import { findPlugins, type Project, puzzleName } from "@aoc-workbench/runner";
import { lockStored, renameWithRetry, storedPath, writeAtomically } from "@aoc-workbench/store";
import { dayFiles, dayFolder, isCheckout } from "./files.ts";
import { linkDay } from "./link.ts";
import { hasPnpmCheckedLockfile, installWithoutCheck } from "./pnpm.ts";

/** Makes the day's package and an empty stored input, or neither. Returns the package's folder. */
export async function createDay(project: Project, id: PuzzleId, title: string): Promise<string> {
  assertDayIsNew(project, id);
  const folder = dayFolder(project, id);
  const inputPath = storedPath(project, id, "txt");
  const isLockfileChecked = isCheckout(project) && hasPnpmCheckedLockfile();
  // The dot hides the package from plugin discovery until it is complete.
  const tempFolder = join(dirname(folder), `.${basename(folder)}-${process.pid}`);
  try {
    for (const [path, content] of Object.entries(dayFiles(project, id, title))) {
      mkdirSync(dirname(join(tempFolder, path)), { recursive: true });
      writeFileSync(join(tempFolder, path), content);
    }
    const writeEmptyInput = (): unknown => existsSync(inputPath) || writeAtomically(inputPath, "");
    // The lock keeps the empty input from replacing one that another command is downloading.
    if (!existsSync(inputPath)) await lockStored(project, inputPath, writeEmptyInput);
    renameWithRetry(tempFolder, folder);
  } catch (error) {
    // Another command may have made the day meanwhile, which fails the rename.
    assertDayIsNew(project, id);
    throw error;
  } finally {
    if (existsSync(tempFolder)) await rm(tempFolder, { recursive: true });
  }
  if (isCheckout(project)) linkDay(folder);
  if (isLockfileChecked) installWithoutCheck();
  return folder;
}

function assertDayIsNew(project: Project, id: PuzzleId): void {
  const [folder, name] = [dayFolder(project, id), puzzleName(id)];
  const plugin = findPlugins(project).plugins.find((each) => each.name === name && !each.bundled);
  const existing = lstatSync(folder, { throwIfNoEntry: false }) ? folder : plugin?.folder;
  if (existing === undefined) return;
  const advice = plugin ? ` Run it with: aoc run ${name}` : "";
  throw usageError(`${displayPath(existing)} exists already, and is left as it is.${advice}`);
}
