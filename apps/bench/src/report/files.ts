/**
 * Writes the files of `--save` and `--html`. A slip such as `aoc bench a.ts --html b.ts` must not
 * destroy a source file, so each replaces only an empty file or one of its own kind.
 */

import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import {
  displayPath,
  isSamePath,
  normalizeText,
  readText,
  usageError,
} from "@aoc-workbench/core/host";
import { writeAtomically } from "@aoc-workbench/store";
import type { BenchOptions } from "../options.ts";
import { PAGE_START, type PageContent, renderPage } from "./html/page.ts";
import { readSaved } from "./saved.ts";

interface FileKind {
  readonly name: string;
  /** For a file of another kind, this returns `false` or throws. */
  readonly recognizes: (path: string) => boolean;
}

const SAVED_RUN: FileKind = {
  name: "saved benchmark",
  recognizes: (path) => {
    readSaved(path);
    return true;
  },
};
const PAGE: FileKind = {
  name: "benchmark page",
  recognizes: (path) => normalizeText(readText(path)).startsWith(PAGE_START),
};

/** Refuses bad paths before anything is measured, and makes their folders. */
export function assertCanWriteFiles({ savePath, htmlPath }: BenchOptions): void {
  if (savePath !== undefined && htmlPath !== undefined && isSamePath(savePath, htmlPath)) {
    throw usageError("--save and --html name the same file. Give each its own.");
  }
  if (savePath !== undefined) assertCanWrite(savePath, SAVED_RUN);
  if (htmlPath !== undefined) assertCanWrite(htmlPath, PAGE);
}

/** A run that has failed writes new files, but replaces none. */
export async function writeFiles(
  content: Omit<PageContent, "errors">,
  { report, savePath, htmlPath }: BenchOptions,
): Promise<void> {
  // These are taken first, so that a failure to save changes nothing for the page.
  const errors = report.errors.map(({ message }) => message);

  const write = (path: string, kind: FileKind, text: string): void => {
    if (errors.length > 0 && existsSync(path)) {
      report.status.warn(`The run failed, so ${displayPath(path)} is left as it was.`);
      return;
    }
    // Something else may have written there during the run.
    assertCanWrite(path, kind);
    writeAtomically(path, text);
    report.status.note(`Wrote ${displayPath(path)}`);
  };
  if (savePath !== undefined) {
    await report.attempt(async () => write(savePath, SAVED_RUN, report.json()));
  }
  if (htmlPath !== undefined) write(htmlPath, PAGE, await renderPage({ ...content, errors }));
}

function assertCanWrite(path: string, kind: FileKind): void {
  mkdirSync(dirname(path), { recursive: true });
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return;
  const name = displayPath(path);
  if (!stats.isFile()) throw usageError(`${name} is a folder or a device. Name a file.`);
  if (stats.size === 0 || isOfKind(path, kind)) return;
  const advice = "Name another file, or delete this one.";
  throw usageError(`${name} is no ${kind.name}, so it won't be replaced. ${advice}`);
}

function isOfKind(path: string, kind: FileKind): boolean {
  try {
    return kind.recognizes(path);
  } catch {
    return false;
  }
}
