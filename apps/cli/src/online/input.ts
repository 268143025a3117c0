import { InputError } from "@aoc-workbench/core";
import { AocError, isAocError } from "@aoc-workbench/core/host";
import {
  inputText,
  isBlank,
  type Project,
  type PuzzleId,
  puzzleName,
  shown,
  storedInput,
  storedInputPath,
  withLock,
  writeStored,
} from "@aoc-workbench/runner";
import { fetchInput } from "@aoc-workbench/site";
import { type Connection, demandUnlocked } from "./connection.ts";

/** Downloads the input unless one is stored. */
export async function ensureInput(
  connection: Connection,
  project: Project,
  id: PuzzleId,
  wait: boolean,
): Promise<void> {
  const path = storedInputPath(project, id);
  const isStored = async (): Promise<boolean> =>
    (await storedInput(project, id).catch(keepFaulty)) !== undefined;

  const download = async (): Promise<boolean> => {
    if (wait) await connection.waitForUnlock(id);
    demandUnlocked(id, `To count down and then fetch: aoc fetch ${puzzleName(id)} --wait`);
    connection.settings();
    // Another command, or the user, may store the input during any of these waits.
    return withLock(path, async () => {
      if (await isStored()) return false;
      const bytes = await connection.ask(`Fetching ${puzzleName(id)}`, (settings) =>
        fetchInput(settings, id),
      );
      demandInput(bytes);
      if (await isStored()) return false;
      writeStored(project, path, bytes);
      return true;
    });
  };
  const isNew = !(await isStored()) && (await download());
  connection.report.line(
    isNew ? `Stored ${shown(path)}` : `${shown(path)} is stored already, and is left as it is.`,
  );
}

function keepFaulty(error: unknown): never {
  if (!isAocError(error)) throw error;
  throw new InputError(
    `${error.message}\nA stored input is never replaced, so delete that file before you fetch.`,
  );
}

function demandInput(bytes: Uint8Array): void {
  let fault = "The site's reply is empty. Try again later.";
  try {
    if (!isBlank(inputText(bytes, "The site's reply"))) return;
  } catch (error) {
    fault = `${(error as Error).message.split(". ")[0]}. Check your token, or try again later.`;
  }
  throw new AocError("SITE_REFUSED", `${fault} Nothing was stored.`);
}
