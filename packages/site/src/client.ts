import { AocError, type PuzzleId } from "@aoc-workbench/core/host";
import { articleText } from "./page.ts";
import { gradeReply, type SubmissionReply } from "./reply.ts";
import { type Reply, request } from "./request.ts";
import type { Settings } from "./settings.ts";

export const DEAD_TOKEN =
  "The site doesn't accept your session token, which may have expired. Log in again, and copy the new one.";

/** The input's exact bytes. */
export async function fetchInput(settings: Settings, day: PuzzleId): Promise<Buffer> {
  const { bytes, isDelimited } = accepted(await request(settings, `${pathOf(day)}/input`));
  if (isDelimited || bytes.at(-1) === 0x0a) return bytes;
  throw new AocError("SITE_UNREACHABLE", "The input was cut off before its final line end. Try again.");
}

export async function fetchPage(settings: Settings, day: PuzzleId): Promise<string> {
  return accepted(await request(settings, pathOf(day))).text;
}

export async function submitAnswer(
  settings: Settings,
  day: PuzzleId,
  part: 1 | 2,
  answer: string,
): Promise<SubmissionReply> {
  const reply = await request(
    settings,
    `${pathOf(day)}/answer`,
    new URLSearchParams({ level: String(part), answer }),
  );
  if (reply.status === 302) throw refusal(DEAD_TOKEN);
  const { text: page } = accepted(reply);
  const graded = gradeReply(await articleText(page));
  if (graded.kind === "unknown" && page.includes("[Log In]")) throw refusal(DEAD_TOKEN);
  return graded;
}

function pathOf({ year, day }: PuzzleId): string {
  return `/${year}/day/${day}`;
}

function accepted(reply: Reply): Reply {
  const { status, text } = reply;
  if (status === 200) return reply;
  if (text.includes("Puzzle inputs differ by user")) throw refusal(DEAD_TOKEN);
  if (text.includes("before it unlocks")) {
    throw refusal(
      "The site says that this puzzle is still locked. Check your clock, and try again after the unlock.",
    );
  }
  if (status === 404)
    throw refusal("The site has no such puzzle (404 Not Found). Check the year and the day.");
  if (status >= 500)
    throw refusal(
      `The site answered ${status}: a server fault, or a malformed token. Check the token, or try later.`,
    );
  if (status >= 300 && status < 400)
    throw refusal(`The site answered with a redirect (${status}), which is not followed. Check your token.`);
  throw refusal(`The site answered ${status}. Check your token, or try later.`);
}

function refusal(message: string): AocError {
  return new AocError("SITE_REFUSED", message);
}
