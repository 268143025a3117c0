/** `--save` and `--html` replace only an empty file, or a report of their own kind. */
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
import type { Status } from "@aoc-workbench/terminal";
import type { BenchOptions } from "../options.ts";
import { PAGE_START } from "./html/page.ts";
import { readSaved } from "./saved.ts";

interface ReportKind {
  readonly name: string;
  /** Returns something false, or throws, for a file of another kind. */
  readonly recognizes: (path: string) => unknown;
}

export const SAVED: ReportKind = { name: "saved benchmark", recognizes: readSaved };
export const PAGE: ReportKind = {
  name: "benchmark page",
  recognizes: (path) => normalizeText(readText(path)).startsWith(PAGE_START),
};

export function assertTargets({ save, html }: BenchOptions): void {
  if (save !== undefined && html !== undefined && isSamePath(save, html))
    throw usageError("--save and --html name the same file. Give each its own.");
  if (save !== undefined) assertReplaceable(save, SAVED);
  if (html !== undefined) assertReplaceable(html, PAGE);
}

/** Checks the path again, since something else may have written there during the run. */
export function writeReport(
  path: string,
  kind: ReportKind,
  content: string,
  { hasFailed, status }: { readonly hasFailed: boolean; readonly status: Status },
): void {
  if (hasFailed && existsSync(path)) {
    status.warn(`The run failed, so ${displayPath(path)} is left as it was.`);
    return;
  }
  assertReplaceable(path, kind);
  writeAtomically(path, content);
  status.note(`Wrote ${displayPath(path)}`);
}

function assertReplaceable(path: string, kind: ReportKind): void {
  mkdirSync(dirname(path), { recursive: true });
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile())
    throw usageError(`${displayPath(path)} is a folder or a device. Name a file.`);
  try {
    if (!stats?.size || kind.recognizes(path)) return;
  } catch {
    // A file that can't be read as a report is none.
  }
  throw usageError(
    `${displayPath(path)} is no ${kind.name}, so it won't be replaced. Name another file, or delete this one.`,
  );
}
