/**
 * A sandbox gets requests over Node's IPC channel, and replies on its standard output, between whatever
 * the solver prints. Sharing that pipe keeps printing and answers in order, and a synchronous write gets
 * out of a busy thread where a message would wait.
 */
import type { ErrorCode } from "@aoc-workbench/core/host";

export interface Request {
  readonly task: string;
  /** The plugin's bundle. */
  readonly file: string;
  readonly argument: unknown;
}

export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly stack?: string | undefined;
}

export type Reply =
  | { readonly kind: "started" }
  | { readonly kind: "note"; readonly text: string }
  | { readonly kind: "progress"; readonly share: number }
  | { readonly kind: "done"; readonly value: unknown }
  | { readonly kind: "failed"; readonly failure: Failure };

const MARK = "\0\u001eaoc\0";

export function encodeReply(reply: Reply): string {
  return `${MARK}${JSON.stringify(reply)}\n`;
}

/** Makes a function that takes the pipe's text in any pieces, and parts printing from replies. */
export function replyDecoder(
  onPrint: (text: string) => void,
  onReply: (reply: Reply) => void,
): (piece: string) => void {
  let held = "";
  let inReply = false;
  return (piece) => {
    let rest = inReply ? piece : held + piece;
    if (!inReply) held = "";
    while (rest !== "") {
      const end = rest.indexOf(inReply ? "\n" : MARK);
      if (end < 0) {
        const printed = inReply ? 0 : rest.length - startOfMarkAtEnd(rest);
        held += rest.slice(printed);
        if (printed > 0) onPrint(rest.slice(0, printed));
        return;
      }
      if (inReply) onReply(parseReply(held + rest.slice(0, end)));
      else if (end > 0) onPrint(rest.slice(0, end));
      held = "";
      rest = rest.slice(end + (inReply ? 1 : MARK.length));
      inReply = !inReply;
    }
  };
}

function startOfMarkAtEnd(text: string): number {
  let length = MARK.length - 1;
  while (length > 0 && !text.endsWith(MARK.slice(0, length))) length--;
  return length;
}

function parseReply(json: string): Reply {
  try {
    return JSON.parse(json);
  } catch {
    const message =
      "Its reply was cut into by other output. Let child processes end before the solver returns.";
    return { kind: "failed", failure: { code: "SOLVER_CRASHED", message } };
  }
}
