import { join } from "node:path";
import { type AocError, formatJson, isAocError, type PuzzleId, puzzleName } from "@aoc-workbench/core/host";
import { findPlugins, type Project, readManifest } from "@aoc-workbench/runner";
import { fetchPage, hasToken, invalidTokenError, type PuzzlePage, parsePage } from "@aoc-workbench/site";
import {
  countStars,
  readAnswers,
  readStoredPage,
  writeAtomically,
  writeStoredPage,
} from "@aoc-workbench/store";
import { oneLine } from "@aoc-workbench/terminal";
import { assertUnlocked, type Connection } from "./connection.ts";

export interface FoundPage {
  readonly page: PuzzlePage;
  /** Why the page may be out of date. */
  readonly fault?: AocError;
}

/** The cached page, fetched again while part 2 is missing, or when a star has changed it. */
export async function puzzlePage(
  connection: Connection,
  project: Project,
  id: PuzzleId,
  refresh = false,
): Promise<FoundPage> {
  const cached = await storedPage(project, id);
  const isComplete = cached?.isWhole && cached.parts.length > 1;
  if (isComplete && !refresh && !(hasToken() && hasNewStar(project, id, cached))) return { page: cached };
  try {
    const page = await freshPage(connection, project, id);
    return page.isLoggedOut ? { page: cached ?? page, fault: invalidTokenError() } : { page };
  } catch (error) {
    if (cached && isAocError(error)) return { page: cached, fault: error };
    throw error;
  }
}

/** The cached page, unless it holds no puzzle. */
export async function storedPage(project: Project, id: PuzzleId): Promise<PuzzlePage | undefined> {
  const html = readStoredPage(project, id);
  const page = html === undefined ? undefined : await parsePage(html);
  return page?.title === undefined ? undefined : page;
}

/** It is stored, unless the site didn't know the token. */
export async function freshPage(connection: Connection, project: Project, id: PuzzleId): Promise<PuzzlePage> {
  assertUnlocked(id);
  const page = await connection.ask(`Fetching the page of ${puzzleName(id)}`, (settings) =>
    fetchPage(settings, id),
  );
  if (!page.isLoggedOut) await writeStoredPage(project, id, page.html);
  return page;
}

function hasNewStar(project: Project, id: PuzzleId, { accepted }: PuzzlePage): boolean {
  try {
    return (
      countStars({ id, answers: readAnswers(project, id), onPage: [], inputHash: null }) > accepted.length
    );
  } catch {
    // A damaged record is no reason to withhold the puzzle.
    return false;
  }
}

/** Gives a day that is still called "Day 5" its title. Returns that, if it did. */
export function adoptTitle(project: Project, id: PuzzleId, { title }: PuzzlePage): string | undefined {
  const day = findPlugins(project).plugins.find(({ name }) => name === puzzleName(id));
  if (title === undefined || day?.title !== `Day ${id.day}` || day.folder.includes("node_modules"))
    return undefined;
  const manifest = readManifest(day.folder);
  writeAtomically(
    join(day.folder, "package.json"),
    formatJson({ ...manifest, aoc: { ...(manifest.aoc as object), title: oneLine(title) } }),
  );
  return oneLine(title);
}
