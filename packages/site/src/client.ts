/** The three requests that the workbench makes, and what their replies mean. */

import { AocError, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import { formatWait } from "./calendar.ts";
import { type PuzzlePage, parsePage } from "./page.ts";
import { articleText } from "./page-text.ts";
import { parseReply, type SubmissionReply } from "./reply.ts";
import { type HttpReply, type Post, request } from "./request.ts";
import type { Settings } from "./settings.ts";

export interface SubmitHooks extends Omit<Post, "form"> {
  /** Called if the reply shows that the site never looked at the answer. */
  readonly onNotProcessed: () => void;
}

const LINE_FEED = 0x0a;

/** Downloads the input, and returns its exact bytes. */
export async function fetchInput(settings: Settings, id: PuzzleId): Promise<Buffer> {
  const reply = await request(settings, `${pathOf(id)}/input`);
  assertOk(reply);
  if (isHtml(reply)) {
    const advice = "Check your token, and that your network doesn't want a log-in.";
    throw siteError(`The reply is an HTML page, not a puzzle input. ${advice}`);
  }
  // Node notices a cut only if the reply says how long it is. Every real input ends its last line.
  const { bytes, headers } = reply;
  const hasKnownLength = "content-length" in headers || "transfer-encoding" in headers;
  if (!hasKnownLength && bytes.at(-1) !== LINE_FEED) {
    throw cutOffError("The input was cut off before its final line end.");
  }
  return bytes;
}

export async function fetchPage(settings: Settings, id: PuzzleId): Promise<PuzzlePage> {
  const reply = await request(settings, pathOf(id));
  assertOk(reply);
  const page = await parsePage(reply.text);
  if (page.limitError) throw page.limitError;
  if (page.title === undefined) {
    const advice = "Check that your network doesn't want a log-in, or try later.";
    throw siteError(`The reply holds no puzzle. ${advice}`);
  }
  if (!page.isWhole) throw cutOffError("The page was cut off before its end.");
  return page;
}

export async function submitAnswer(
  settings: Settings,
  id: PuzzleId,
  { part, answer }: { readonly part: PartNumber; readonly answer: string },
  { onNotProcessed, ...hooks }: SubmitHooks,
): Promise<SubmissionReply> {
  const form = new URLSearchParams({ level: String(part), answer });
  const reply = await request(settings, `${pathOf(id)}/answer`, { form, ...hooks });
  const parsed = parseReply(await articleText(reply.text));

  const asksForLogIn = parsed.kind === "unknown" && reply.text.includes("[Log In]");
  if (reply.status === 302 || asksForLogIn) {
    onNotProcessed();
    throw invalidTokenError();
  }
  if (reply.status >= 300 && reply.status < 500) onNotProcessed();
  const serverFaultAdvice =
    "The answer may have been graded, so the next submission checks the page first, " +
    "and holds back the same answer.";
  assertOk(reply, serverFaultAdvice);
  return parsed;
}

export function invalidTokenError(): AocError {
  const cause = "The site doesn't accept your session token, which may have expired.";
  return siteError(`${cause} Log in again, and copy the new one.`);
}

function pathOf({ year, day }: PuzzleId): string {
  return `/${year}/day/${day}`;
}

function isHtml({ headers, text }: HttpReply): boolean {
  const hasHtmlTag = /<\/(?:html|head|body|title|script|form)>/i.test(text);
  return hasHtmlTag || /html/i.test(String(headers["content-type"]));
}

/** Throws unless the status is 200. A server fault is a status from 500 up. */
function assertOk(reply: HttpReply, serverFaultAdvice = "Try later."): void {
  if (reply.status === 200) return;
  if (reply.text.includes("Puzzle inputs differ by user")) throw invalidTokenError();
  throw siteError(describeHttpError(reply, serverFaultAdvice));
}

function describeHttpError(
  { status, headers, text }: HttpReply,
  serverFaultAdvice: string,
): string {
  if (text.includes("before it unlocks")) {
    const advice = "Check your clock, and try again after the unlock.";
    return `The site says that this puzzle is still locked. ${advice}`;
  }
  if (status === 429) {
    const seconds = Number(headers["retry-after"]);
    const wait = seconds > 0 ? formatWait(1000 * seconds) : "a few minutes";
    return `The site has had too many requests (429). Wait ${wait}, and try again.`;
  }
  if (status === 404) {
    return "The site has no such puzzle (404 Not Found). Check the year and the day.";
  }
  if (status >= 500) {
    const cause = status === 500 ? "a server fault, or a malformed token" : "a server fault";
    return `The site answered ${status}: ${cause}. ${serverFaultAdvice}`;
  }
  if (status >= 300 && status < 400) {
    const cause = `The site answered with a redirect (${status}), which is not followed.`;
    return `${cause} Check your token.`;
  }
  return `The site answered ${status}. Check your token, or try later.`;
}

function siteError(message: string): AocError {
  return new AocError("SITE_REFUSED", message);
}

function cutOffError(cause: string): AocError {
  return new AocError("SITE_UNREACHABLE", `${cause} Try again.`);
}
