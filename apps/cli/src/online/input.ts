import { InputError } from "@aoc-workbench/core";
import { AocError, displayPath, isBlank, rethrowUnlessExpected } from "@aoc-workbench/core/host";
import { loadStoredInput, puzzleName } from "@aoc-workbench/runner";
import { fetchInput } from "@aoc-workbench/site";
import { inputText, lockStored, storedPath, writeAtomically } from "@aoc-workbench/store";
import { assertUnlocked, type Connection } from "./connection.ts";

/** Downloads the input unless one is stored. Returns a line that tells the user which it was. */
export async function ensureInput(
  connection: Connection,
  { waitsForUnlock }: { waitsForUnlock: boolean },
): Promise<string> {
  const { project, id } = connection;
  const path = storedPath(project, id, "txt");
  const alreadyStored = `${displayPath(path)} is stored already, and is left as it is.`;
  if (await hasInput(path)) return alreadyStored;
  if (waitsForUnlock) await connection.waitForUnlock();
  assertUnlocked(id, `To count down and then fetch: aoc fetch ${puzzleName(id)} --wait`);
  connection.assertToken();
  // Another command, or the user, may store the input during any of these waits.
  return lockStored(project, path, async () => {
    if (await hasInput(path)) return alreadyStored;
    const bytes = await connection.request(`Fetching ${puzzleName(id)}`, fetchInput);
    assertValidInput(bytes);
    if (await hasInput(path)) return alreadyStored;
    writeAtomically(path, bytes);
    return `Stored ${displayPath(path)}`;
  });
}

async function hasInput(path: string): Promise<boolean> {
  try {
    return (await loadStoredInput({ inputPath: path })) !== undefined;
  } catch (error) {
    const advice = "A stored input is never replaced, so delete that file before you fetch.";
    throw new InputError(`${rethrowUnlessExpected(error).message}\n${advice}`);
  }
}

function assertValidInput(bytes: Uint8Array): void {
  const subject = "The site's reply";
  const advice = "Check your token, or try again later. Nothing was stored.";
  let text: string;
  try {
    text = inputText(bytes, subject);
  } catch (error) {
    throw new AocError("SITE_REFUSED", rethrowUnlessExpected(error).cause, { subject, advice });
  }
  if (isBlank(text)) throw new AocError("SITE_REFUSED", "It is empty.", { subject, advice });
}
