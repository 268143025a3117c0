/** Gets a puzzle's page, and stores what a day takes from it: its title and its page examples. */

import { join } from "node:path";
import { type AocError, formatJson, isAocError, PARTS } from "@aoc-workbench/core/host";
import { readManifest } from "@aoc-workbench/loader";
import { findPlugins, puzzleName } from "@aoc-workbench/runner";
import {
  fetchPage,
  findExamples,
  invalidTokenError,
  type PuzzlePage,
  readCachedPage,
} from "@aoc-workbench/site";
import {
  addPageExamples,
  countStars,
  hasExampleEntry,
  readAnswers,
  writeAtomically,
  writeStoredPage,
} from "@aoc-workbench/store";
import { oneLine } from "@aoc-workbench/terminal";
import { assertUnlocked, type Connection, hasToken } from "./connection.ts";

interface LoadedPage {
  readonly page: PuzzlePage;
  /** Why a fresh page could not be had. The page may then be out of date, or lack part 2. */
  readonly error?: AocError;
}

/** Returns the cached page. It is fetched again while part 2 is missing, or after a new star. */
export async function loadPage(
  connection: Connection,
  { refresh = false }: { readonly refresh?: boolean } = {},
): Promise<LoadedPage> {
  const cached = await readCachedPage(connection.project, connection.id);
  if (cached && !refresh && isUpToDate(connection, cached)) return { page: cached };
  try {
    const page = await refreshPage(connection);
    return page.isLoggedOut ? { page: cached ?? page, error: invalidTokenError() } : { page };
  } catch (error) {
    if (cached && isAocError(error)) return { page: cached, error };
    throw error;
  }
}

/** Fetches the page, and caches it unless the site rejected the token. */
export async function refreshPage(connection: Connection): Promise<PuzzlePage> {
  const { project, id } = connection;
  assertUnlocked(id);
  const page = await connection.request(`Fetching the page of ${puzzleName(id)}`, fetchPage);
  if (!page.isLoggedOut) await writeStoredPage(project, id, page.html);
  return page;
}

function isUpToDate(connection: Connection, page: PuzzlePage): boolean {
  if (!page.isWhole || page.parts.length < 2) return false;
  // Without a token there is no newer page to be had.
  return !hasToken() || !hasNewStar(connection, page);
}

/** Whether the answers file has more stars than the page shows. */
function hasNewStar({ project, id }: Connection, { accepted }: PuzzlePage): boolean {
  try {
    const answers = readAnswers(project, id);
    return countStars({ id, answers, onPage: [], inputHash: null }) > accepted.length;
  } catch {
    // A damaged record is no reason to withhold the puzzle.
    return false;
  }
}

/** Finds and stores the page example of each part that has no entry in the examples file yet. */
export async function storePageExamples(
  { project, id }: Connection,
  page: PuzzlePage,
): Promise<void> {
  const parts = PARTS.slice(0, page.parts.length);
  // `start` comes here after every save, and mostly has nothing left to find.
  if (parts.every((part) => hasExampleEntry(project, id, part))) return;
  const found = await findExamples(page);
  if (found.length > 0) await addPageExamples(project, id, found);
}

/** Replaces a placeholder title such as "Day 5" with the page's. Returns the new title, if any. */
export function updateTitle(
  { project, id }: Connection,
  { title }: PuzzlePage,
): string | undefined {
  const day = findPlugins(project).plugins.find(({ name }) => name === puzzleName(id));
  if (title === undefined || day?.title !== `Day ${id.day}`) return undefined;
  // An installed day is not the user's to change.
  if (day.folder.includes("node_modules")) return undefined;
  const manifest = readManifest(day.folder);
  const aoc = { ...(manifest.aoc as object), title: oneLine(title) };
  writeAtomically(join(day.folder, "package.json"), formatJson({ ...manifest, aoc }));
  return aoc.title;
}
