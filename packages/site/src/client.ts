import { AocError, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import { formatWait } from "./calendar.ts";
import { type PuzzlePage, parsePage } from "./page.ts";
import { articleText } from "./page-text.ts";
import { gradeReply, type SubmissionReply } from "./reply.ts";
import { type Post, type Reply, request } from "./request.ts";
import type { Settings } from "./settings.ts";

export const INVALID_TOKEN_MESSAGE =
  "The site doesn't accept your session token, which may have expired. Log in again, and copy the new one.";

/** The input's exact bytes. */
export async function fetchInput(settings: Settings, day: PuzzleId): Promise<Buffer> {
  const { bytes, headers, text } = accepted(await request(settings, `${pathOf(day)}/input`));
  if (
    /html/i.test(String(headers["content-type"])) ||
    /<\/(?:html|head|body|title|script|form)>/i.test(text)
  ) {
    throw refusal(
      "The reply is an HTML page, not a puzzle input. Check your token, and that your network doesn't want a log-in.",
    );
  }
  const saysItsEnd = "content-length" in headers || "transfer-encoding" in headers;
  if (saysItsEnd || bytes.at(-1) === 0x0a) return bytes;
  throw new AocError("SITE_UNREACHABLE", "The input was cut off before its final line end. Try again.");
}

export async function fetchPage(settings: Settings, day: PuzzleId): Promise<PuzzlePage> {
  const page = await parsePage(accepted(await request(settings, pathOf(day))).text);
  if (page.limitError) throw page.limitError;
  if (page.title === undefined)
    throw refusal("The reply holds no puzzle. Check that your network doesn't want a log-in, or try later.");
  if (!page.isWhole)
    throw new AocError("SITE_UNREACHABLE", "The page was cut off before its end. Try again.");
  return page;
}

export interface SubmitHooks extends Omit<Post, "form"> {
  /** Called where the reply shows that the site didn't take the answer. */
  readonly onRejected: () => void;
}

export async function submitAnswer(
  settings: Settings,
  day: PuzzleId,
  { part, answer }: { readonly part: PartNumber; readonly answer: string },
  { onRejected, ...hooks }: SubmitHooks,
): Promise<SubmissionReply> {
  const form = new URLSearchParams({ level: String(part), answer });
  const reply = await request(settings, `${pathOf(day)}/answer`, { form, ...hooks });
  const graded = gradeReply(await articleText(reply.text));
  const isLoggedOut = reply.status === 302 || (graded.kind === "unknown" && reply.text.includes("[Log In]"));
  if (isLoggedOut || (reply.status >= 300 && reply.status < 500)) onRejected();
  if (isLoggedOut) throw refusal(INVALID_TOKEN_MESSAGE);
  accepted(reply);
  return graded;
}

function pathOf({ year, day }: PuzzleId): string {
  return `/${year}/day/${day}`;
}

function accepted(reply: Reply): Reply {
  const { status, text } = reply;
  if (status === 200) return reply;
  if (text.includes("Puzzle inputs differ by user")) throw refusal(INVALID_TOKEN_MESSAGE);
  if (text.includes("before it unlocks")) {
    throw refusal(
      "The site says that this puzzle is still locked. Check your clock, and try again after the unlock.",
    );
  }
  if (status === 429) {
    const seconds = Number(reply.headers["retry-after"]);
    throw refusal(
      `The site has had too many requests (429). Wait ${seconds > 0 ? formatWait(1000 * seconds) : "a few minutes"}, and try again.`,
    );
  }
  if (status > 500) throw refusal(`The site answered ${status}: a server fault. Try later.`);
  if (status === 404)
    throw refusal("The site has no such puzzle (404 Not Found). Check the year and the day.");
  if (status === 500)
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
