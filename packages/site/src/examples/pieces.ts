/** Cuts a part's HTML into the pieces from which an example's input and answer are chosen. */

/** A code block, inline code or emphasised text in a puzzle. */
export interface Piece {
  readonly kind: "block" | "code" | "emphasis";
  readonly text: string;
  /** Whether the piece is emphasised. A block is emphasised if any of its text is. */
  readonly isEmphasised: boolean;
  /** The text before the piece in its paragraph. For a block, this is the previous paragraph. */
  readonly before: string;
  /** The text after the piece in its paragraph. */
  readonly after: string;
  /** The index of the piece's paragraph. List items and blocks count as paragraphs. */
  readonly paragraph: number;
  readonly isInList: boolean;
  /** Whether the piece's paragraph, or an earlier one, mentions an example. */
  readonly isAfterExampleMention: boolean;
}

interface Paragraph {
  readonly tag: string;
  text: string;
  readonly spans: Span[];
}

/** The position of a `code` or `em` element in its paragraph's text. */
interface Span {
  readonly kind: "code" | "emphasis";
  readonly start: number;
  readonly end: number;
  readonly isEmphasised: boolean;
}

/** The most characters kept on each side of a piece, so that a long paragraph takes linear time. */
const MAX_CONTEXT = 1000;

export function isBlock({ kind }: Piece): boolean {
  return kind === "block";
}

export function isCode({ kind }: Piece): boolean {
  return kind === "code";
}

/** Lists the pieces in the HTML of one part, in reading order. */
export async function parsePieces(html: string): Promise<Piece[]> {
  const pieces: Piece[] = [];
  let isAfterExampleMention = false;
  let previousProse = "";
  for (const [paragraph, { tag, text, spans }] of (await parseParagraphs(html)).entries()) {
    if (/\b(?:examples?|above)\b/i.test(text)) isAfterExampleMention = true;
    const position = { paragraph, isInList: tag === "li", isAfterExampleMention };
    if (tag === "pre") {
      const before = previousProse.slice(-MAX_CONTEXT);
      const isEmphasised = spans.length > 0;
      pieces.push({ ...position, kind: "block", text, isEmphasised, before, after: "" });
      previousProse = "";
      continue;
    }
    for (const { kind, start, end, isEmphasised } of spans) {
      const before = text.slice(Math.max(0, start - MAX_CONTEXT), start);
      const after = text.slice(end, end + MAX_CONTEXT);
      pieces.push({ ...position, kind, text: text.slice(start, end), isEmphasised, before, after });
    }
    previousProse = text;
  }
  return pieces;
}

/** Splits HTML into paragraphs, list items and blocks. A nested one ends the one around it. */
async function parseParagraphs(html: string): Promise<Paragraph[]> {
  const { Parser } = await import("htmlparser2");
  const paragraphs: Paragraph[] = [];
  const openTags: { tag: string; start: number }[] = [];
  let current: Paragraph | undefined;
  new Parser({
    onopentagname(tag: string): void {
      if (/^(?:p|li|pre)$/.test(tag)) {
        current = { tag, text: "", spans: [] };
        paragraphs.push(current);
      }
      openTags.push({ tag, start: current?.text.length ?? 0 });
    },
    ontext(text: string): void {
      if (current) current.text += text;
    },
    onclosetag(tag: string): void {
      const { start } = openTags.pop()!;
      if (tag === current?.tag) current = undefined;
      if (!current) return;
      if (tag === "em") addEmphasis(current, start);
      if (tag === "code" && current.tag !== "pre") {
        const isEmphasised = openTags.some((open) => open.tag === "em");
        addCode(current, { start, isEmphasised });
      }
    },
  }).end(html);
  return paragraphs;
}

/** Adds an `em` that has just closed, unless it holds code, which is a span already. */
function addEmphasis({ spans, text }: Paragraph, start: number): void {
  const hasInnerSpan = firstSpanFrom(spans, start) < spans.length;
  if (!hasInnerSpan) spans.push({ kind: "emphasis", start, end: text.length, isEmphasised: true });
}

/** Adds a `code` that has just closed, in place of the spans inside it. */
function addCode({ spans, text }: Paragraph, code: Pick<Span, "start" | "isEmphasised">): void {
  const end = text.length;
  const lastInner = spans.splice(firstSpanFrom(spans, code.start)).at(-1);
  // In `<code>2 + 3 = <em>5</em></code>`, only the emphasised result counts.
  if (lastInner?.end === end) spans.push({ ...lastInner, kind: "code" });
  else spans.push({ ...code, end, kind: "code" });
}

/** Returns the index of the first span that starts at `start` or later. */
function firstSpanFrom(spans: readonly Span[], start: number): number {
  return spans.findLastIndex((span) => span.start < start) + 1;
}
