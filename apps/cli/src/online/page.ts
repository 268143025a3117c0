import { AocError, isAocError, type PuzzleId, puzzleName } from "@aoc-workbench/core/host";
import type { Project } from "@aoc-workbench/runner";
import { DEAD_TOKEN, fetchPage, type PuzzlePage, parsePage } from "@aoc-workbench/site";
import { readStoredPage, writeStoredPage } from "@aoc-workbench/store";
import { type Connection, demandUnlocked } from "./connection.ts";

export interface FoundPage {
  readonly page: PuzzlePage;
  /** Why the page may lack its second part. */
  readonly fault?: AocError;
}

export async function cachedPage(project: Project, id: PuzzleId): Promise<PuzzlePage | undefined> {
  const html = readStoredPage(project, id);
  const page = html === undefined ? undefined : await parsePage(html);
  return page?.parts.length ? page : undefined;
}

/** The cached page, fetched again while part 2 is missing. */
export async function puzzlePage(connection: Connection, project: Project, id: PuzzleId): Promise<FoundPage> {
  const cached = await cachedPage(project, id);
  if (cached && cached.parts.length > 1) return { page: cached };
  try {
    demandUnlocked(id);
    const html = await connection.ask(`Fetching the page of ${puzzleName(id)}`, (settings) =>
      fetchPage(settings, id),
    );
    const page = await parsePage(html);
    if (page.parts.length === 0)
      throw new AocError("SITE_REFUSED", "The site's page holds no puzzle. Try again later.");
    if (page.isLoggedOut) return { page: cached ?? page, fault: new AocError("SITE_REFUSED", DEAD_TOKEN) };
    writeStoredPage(project, id, html);
    return { page };
  } catch (error) {
    if (cached && isAocError(error)) return { page: cached, fault: error };
    throw error;
  }
}
