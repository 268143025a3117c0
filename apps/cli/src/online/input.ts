import { InputError } from "@aoc-workbench/core";
import {
  AocError,
  displayPath,
  isAocError,
  isBlank,
  type PuzzleId,
  puzzleName,
} from "@aoc-workbench/core/host";
import type { Project } from "@aoc-workbench/runner";
import { fetchInput } from "@aoc-workbench/site";
import {
  inputText,
  lockStored,
  readStoredInput,
  storedInputPath,
  writeStoredInput,
} from "@aoc-workbench/store";
import { assertUnlocked, type Connection } from "./connection.ts";

/** Downloads the input unless one is stored. */
export async function ensureInput(
  connection: Connection,
  project: Project,
  id: PuzzleId,
  wait: boolean,
): Promise<void> {
  const path = storedInputPath(project, id);
  const isStored = async (): Promise<boolean> =>
    (await readStoredInput(path).catch(keepFaulty)) !== undefined;

  const download = async (): Promise<boolean> => {
    if (wait) await connection.waitForUnlock(id);
    assertUnlocked(id, `To count down and then fetch: aoc fetch ${puzzleName(id)} --wait`);
    connection.settings();
    // Another command, or the user, may store the input during any of these waits.
    return lockStored(project, path, async () => {
      if (await isStored()) return false;
      const bytes = await connection.ask(`Fetching ${puzzleName(id)}`, (settings) =>
        fetchInput(settings, id),
      );
      demandInput(bytes);
      if (await isStored()) return false;
      writeStoredInput(project, id, bytes);
      return true;
    });
  };
  const isNew = !(await isStored()) && (await download());
  connection.report.line(
    isNew ? `Stored ${displayPath(path)}` : `${displayPath(path)} is stored already, and is left as it is.`,
  );
}

function keepFaulty(error: unknown): never {
  if (!isAocError(error)) throw error;
  throw new InputError(
    `${error.message}\nA stored input is never replaced, so delete that file before you fetch.`,
  );
}

function demandInput(bytes: Uint8Array): void {
  const subject = "The site's reply";
  let cause = "It is empty.";
  try {
    if (!isBlank(inputText(bytes, subject))) return;
  } catch (error) {
    if (!isAocError(error)) throw error;
    cause = error.cause;
  }
  throw new AocError("SITE_REFUSED", cause, {
    subject,
    advice: "Check your token, or try again later. Nothing was stored.",
  });
}
