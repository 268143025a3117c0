const GET_IT = "Save the input again while logged in, or get it with aoc fetch.";

/** Why this text is what a failed download or save leaves behind, if it is. */
export function failedDownload(text: string): string | undefined {
  const start = text.trimStart().slice(0, 300);
  if (/^<(?:!doctype|html)\b/i.test(start)) return `This is an HTML page, not a puzzle input. ${GET_IT}`;
  if (start.startsWith("{\\rtf")) return "This is a rich text document. Save the input as plain text.";
  if (/^(?:Puzzle inputs differ by user|Please log in)/i.test(start)) {
    return `This is the site's log-in message, not a puzzle input. ${GET_IT}`;
  }
  if (/^Please don.t repeatedly request|^[A-Za-z][^\n]*before it unlocks/i.test(start)) {
    return "This is the site's message for a puzzle that is still locked. Download the input after it unlocks.";
  }
  if (isErrorPage(start))
    return `This is a saved error page ("${start.split("\n")[0]!.slice(0, 40)}"). ${GET_IT}`;
  return undefined;
}

function isErrorPage(start: string): boolean {
  if (/^(?:Internal Server Error|Bad Gateway|Service Unavailable|Not Found)\.?\s*$/i.test(start)) return true;
  const [, status, words] = /^(?:HTTP\/[\d.]+ |Error:? )?([45]\d\d)[ :-]+([a-z].*)/i.exec(start) ?? [];
  if (status === undefined || words === undefined) return false;
  // Loaded only now, because few inputs get this far.
  const reason = process.getBuiltinModule("node:http").STATUS_CODES[status]?.toLowerCase();
  const said = words
    .toLowerCase()
    .replace(/^page /, "")
    .replace("time-out", "timeout");
  return reason !== undefined && said.startsWith(reason);
}
