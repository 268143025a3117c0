import { join } from "node:path";
import { type AocError, formatJson, isAocError } from "@aoc-workbench/core/host";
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

/** Returns the cached page. It is fetched again while part 2 is missing, or after a new star. `error` says why that failed. */
export async function loadPage(
  connection: Connection,
  refresh = false,
): Promise<{ page: PuzzlePage; error?: AocError }> {
  const { project, id } = connection;
  const cached = await readCachedPage(project, id);
  const isComplete = cached?.isWhole && cached.parts.length > 1;
  if (isComplete && !refresh && !(hasToken() && hasNewStar(connection, cached)))
    return { page: cached };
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

function hasNewStar({ project, id }: Connection, { accepted }: PuzzlePage): boolean {
  try {
    const answers = readAnswers(project, id);
    return countStars({ id, answers, onPage: [], inputHash: null }) > accepted.length;
  } catch {
    // A damaged record is no reason to withhold the puzzle.
    return false;
  }
}

/** Keeps the example that the page shows for each part, unless that part has an entry. */
export async function storePageExamples(
  { project, id }: Connection,
  page: PuzzlePage,
): Promise<void> {
  const parts = ([1, 2] as const).slice(0, page.parts.length);
  // `start` comes here after every save, and mostly has nothing left to find.
  if (parts.every((part) => hasExampleEntry(project, id, part))) return;
  const found = await findExamples(page);
  if (found.length > 0) await addPageExamples(project, id, found);
}

/** Replaces a placeholder title such as "Day 5" with the page's. Returns the new title, if it did. */
export function updateTitle(
  { project, id }: Connection,
  { title }: PuzzlePage,
): string | undefined {
  const day = findPlugins(project).plugins.find(({ name }) => name === puzzleName(id));
  if (title === undefined || day?.title !== `Day ${id.day}` || day.folder.includes("node_modules"))
    return undefined;
  const manifest = readManifest(day.folder);
  const aoc = { ...(manifest.aoc as object), title: oneLine(title) };
  writeAtomically(join(day.folder, "package.json"), formatJson({ ...manifest, aoc }));
  return aoc.title;
}
