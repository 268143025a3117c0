import { mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { displayPath, isSamePath, normalizeText, readText, usageError } from "@aoc-workbench/core/host";
import type { BenchOptions } from "../options.ts";
import { PAGE_START } from "./html/page.ts";
import { readSaved } from "./saved.ts";

/** Refuses a path of `--save` or `--html` that has anything but an empty file or a report of that kind. */
export function assertReplaceable({ save, html }: BenchOptions): void {
  if (save !== undefined && html !== undefined && isSamePath(save, html))
    throw usageError("--save and --html name the same file. Give each its own.");
  if (save !== undefined) assertEmptyOrReport(save, "saved benchmark", () => readSaved(save));
  if (html !== undefined)
    assertEmptyOrReport(html, "benchmark page", () => normalizeText(readText(html)).startsWith(PAGE_START));
}

function assertEmptyOrReport(path: string, kind: string, isOfKind: () => unknown): void {
  mkdirSync(dirname(path), { recursive: true });
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile())
    throw usageError(`${displayPath(path)} is a folder or a device. Name a file.`);
  try {
    if (!stats?.size || isOfKind()) return;
  } catch {
    // A file that can't be read as a report is none.
  }
  throw usageError(
    `${displayPath(path)} is no ${kind}, so it won't be replaced. Name another file, or delete this one.`,
  );
}
