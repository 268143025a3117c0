import { AocError } from "@aoc-workbench/core/host";

const DEFAULT_ADVICE = "Save the input again while logged in, or get it with aoc fetch.";
/** Only so many characters at the start of a text are looked at. */
const START_LENGTH = 300;
const MAX_QUOTE_LENGTH = 40;

const HTML_PAGE = /^<(?:!doctype|html)\b/i;
const LOG_IN_MESSAGE = /^(?:Puzzle inputs differ by user|Please log in)/i;
const LOCKED_MESSAGE = /^Please don.t repeatedly request|^[A-Za-z][^\n]*before it unlocks/i;
const BARE_ERROR = /^(?:Internal Server Error|Bad Gateway|Service Unavailable|Not Found)\.?\s*$/i;
/** Matches an HTTP error's status and the words after it, as in `HTTP/1.1 400 Bad Request`. */
const STATUS_AND_WORDS = /^(?:HTTP\/[\d.]+ |Error:? )?([45]\d\d)[ :-]+([a-z].*)/i;

/** Returns an error if the text is what a failed download or save leaves behind. */
export function detectFailedDownload(text: string): AocError | undefined {
  const start = text.trimStart().slice(0, START_LENGTH);
  if (HTML_PAGE.test(start)) return inputError("an HTML page, not a puzzle input");
  if (start.startsWith("{\\rtf")) {
    return inputError("a rich text document", "Save the input as plain text.");
  }
  if (LOG_IN_MESSAGE.test(start)) {
    return inputError("the site's log-in message, not a puzzle input");
  }
  if (LOCKED_MESSAGE.test(start)) {
    const advice = "Download the input after it unlocks.";
    return inputError("the site's message for a puzzle that is still locked", advice);
  }
  if (BARE_ERROR.test(start) || startsWithHttpError(start)) {
    const firstLine = start.split("\n")[0]!;
    return inputError(`a saved error page ("${firstLine.slice(0, MAX_QUOTE_LENGTH)}")`);
  }
  return undefined;
}

function inputError(what: string, advice = DEFAULT_ADVICE): AocError {
  return new AocError("BAD_INPUT", `This is ${what}.`, { advice });
}

/** The words must be the status's own, since an input may well start with `500 players`. */
function startsWithHttpError(start: string): boolean {
  const match = STATUS_AND_WORDS.exec(start);
  if (!match) return false;
  const status = match[1]!;
  const words = match[2]!.toLowerCase();
  // `node:http` is loaded late, because few inputs get this far.
  const standardWords = process.getBuiltinModule("node:http").STATUS_CODES[status]?.toLowerCase();
  if (standardWords === undefined) return false;
  // Some servers write "page not found" or "Gateway Time-out".
  const respelled = words.replace(/^page /, "").replace("time-out", "timeout");
  return respelled.startsWith(standardWords);
}
