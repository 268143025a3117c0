import { AocError, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import { formatWait } from "./calendar.ts";
import { type PuzzlePage, parsePage } from "./page.ts";
import { articleText } from "./page-text.ts";
import { parseReply, type SubmissionReply } from "./reply.ts";
import { type Post, type Reply, request } from "./request.ts";
import type { Settings } from "./settings.ts";

/** Downloads the input, and returns its exact bytes. */
export async function fetchInput(settings: Settings, day: PuzzleId): Promise<Buffer> {
  const { bytes, headers, text } = ensureOk(await request(settings, `${pathOf(day)}/input`));
  const hasHtmlTag = /<\/(?:html|head|body|title|script|form)>/i.test(text);
  if (hasHtmlTag || /html/i.test(String(headers["content-type"]))) {
    throw siteError(
      "The reply is an HTML page, not a puzzle input. Check your token, and that your network doesn't want a log-in.",
    );
  }
  const hasKnownLength = "content-length" in headers || "transfer-encoding" in headers;
  if (hasKnownLength || bytes.at(-1) === 0x0a) return bytes;
  throw new AocError(
    "SITE_UNREACHABLE",
    "The input was cut off before its final line end. Try again.",
  );
}

export async function fetchPage(settings: Settings, day: PuzzleId): Promise<PuzzlePage> {
  const page = await parsePage(ensureOk(await request(settings, pathOf(day))).text);
  if (page.limitError) throw page.limitError;
  if (page.title === undefined)
    throw siteError(
      "The reply holds no puzzle. Check that your network doesn't want a log-in, or try later.",
    );
  if (!page.isWhole)
    throw new AocError("SITE_UNREACHABLE", "The page was cut off before its end. Try again.");
  return page;
}

export interface SubmitHooks extends Omit<Post, "form"> {
  /** Called if the reply shows that the site didn't process the answer. */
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
  const parsed = parseReply(await articleText(reply.text));
  const isLoggedOut =
    reply.status === 302 || (parsed.kind === "unknown" && reply.text.includes("[Log In]"));
  if (isLoggedOut || (reply.status >= 300 && reply.status < 500)) onRejected();
  if (isLoggedOut) throw invalidTokenError();
  const advice =
    "The answer may have been graded, so the page is looked at before the next one is sent, and the same one is doubted.";
  ensureOk(reply, advice);
  return parsed;
}

export function invalidTokenError(): AocError {
  return siteError(
    "The site doesn't accept your session token, which may have expired. Log in again, and copy the new one.",
  );
}

function pathOf({ year, day }: PuzzleId): string {
  return `/${year}/day/${day}`;
}

function ensureOk(reply: Reply, afterFault = "Try later."): Reply {
  if (reply.status === 200) return reply;
  if (reply.text.includes("Puzzle inputs differ by user")) throw invalidTokenError();
  throw siteError(describeHttpError(reply, afterFault));
}

function describeHttpError({ status, headers, text }: Reply, afterFault: string): string {
  if (text.includes("before it unlocks"))
    return "The site says that this puzzle is still locked. Check your clock, and try again after the unlock.";
  if (status === 429) {
    const seconds = Number(headers["retry-after"]);
    return `The site has had too many requests (429). Wait ${seconds > 0 ? formatWait(1000 * seconds) : "a few minutes"}, and try again.`;
  }
  if (status === 404)
    return "The site has no such puzzle (404 Not Found). Check the year and the day.";
  if (status >= 500)
    return `The site answered ${status}: a server fault${status === 500 ? ", or a malformed token" : ""}. ${afterFault}`;
  if (status >= 300 && status < 400)
    return `The site answered with a redirect (${status}), which is not followed. Check your token.`;
  return `The site answered ${status}. Check your token, or try later.`;
}

function siteError(message: string): AocError {
  return new AocError("SITE_REFUSED", message);
}
