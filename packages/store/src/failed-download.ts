import { AocError } from "@aoc-workbench/core/host";

const DEFAULT_ADVICE = "Save the input again while logged in, or get it with aoc fetch.";

/** Returns an error if the text is what a failed download or save leaves behind. */
export function detectFailedDownload(text: string): AocError | undefined {
  const start = text.trimStart().slice(0, 300);
  if (/^<(?:!doctype|html)\b/i.test(start)) return inputError("an HTML page, not a puzzle input");
  if (start.startsWith("{\\rtf"))
    return inputError("a rich text document", "Save the input as plain text.");
  if (/^(?:Puzzle inputs differ by user|Please log in)/i.test(start))
    return inputError("the site's log-in message, not a puzzle input");
  if (/^Please don.t repeatedly request|^[A-Za-z][^\n]*before it unlocks/i.test(start)) {
    return inputError(
      "the site's message for a puzzle that is still locked",
      "Download the input after it unlocks.",
    );
  }
  if (!isErrorPage(start)) return undefined;
  return inputError(`a saved error page ("${start.split("\n")[0]!.slice(0, 40)}")`);
}

function inputError(what: string, advice = DEFAULT_ADVICE): AocError {
  return new AocError("BAD_INPUT", `This is ${what}.`, { advice });
}

function isErrorPage(start: string): boolean {
  if (/^(?:Internal Server Error|Bad Gateway|Service Unavailable|Not Found)\.?\s*$/i.test(start))
    return true;
  const [, status, words] =
    /^(?:HTTP\/[\d.]+ |Error:? )?([45]\d\d)[ :-]+([a-z].*)/i.exec(start) ?? [];
  if (status === undefined || words === undefined) return false;
  // `node:http` is loaded late, because few inputs get this far.
  const reason = process.getBuiltinModule("node:http").STATUS_CODES[status]?.toLowerCase();
  const phrase = words
    .toLowerCase()
    .replace(/^page /, "")
    .replace("time-out", "timeout");
  return reason !== undefined && phrase.startsWith(reason);
}
