/** A code block, inline code or emphasised text in a puzzle. Examples and answers are chosen from these. */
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

/** Lists the pieces in the HTML of one part, in reading order. */
export async function parsePieces(html: string): Promise<Piece[]> {
  const paragraphs = await parseParagraphs(html);
  let isAfterExampleMention = false;
  return paragraphs.flatMap(({ tag, text, spans }, paragraph): Piece | Piece[] => {
    isAfterExampleMention ||= /\b(?:examples?|above)\b/i.test(text);
    const position = { paragraph, isInList: tag === "li", isAfterExampleMention };
    if (tag === "pre") {
      const previous = paragraphs[paragraph - 1];
      const before = previous && previous.tag !== "pre" ? previous.text.slice(-MAX_CONTEXT) : "";
      const isEmphasised = spans.length > 0;
      return { ...position, kind: "block", text, isEmphasised, before, after: "" };
    }
    return spans.map(({ kind, start, end, isEmphasised }) => ({
      ...position,
      kind,
      text: text.slice(start, end),
      isEmphasised,
      before: text.slice(Math.max(0, start - MAX_CONTEXT), start),
      after: text.slice(end, end + MAX_CONTEXT),
    }));
  });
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
      const { spans, text } = current;
      const end = text.length;
      const firstInner = spans.findLastIndex((span) => span.start < start) + 1;
      if (tag === "em" && firstInner === spans.length) {
        spans.push({ kind: "emphasis", start, end, isEmphasised: true });
      } else if (tag === "code" && current.tag !== "pre") {
        const inner = spans.splice(firstInner).at(-1);
        const isEmphasised = openTags.some((open) => open.tag === "em");
        // In `<code>2 + 3 = <em>5</em></code>`, only the emphasised result is kept.
        spans.push({
          ...(inner?.end === end ? inner : { start, end, isEmphasised }),
          kind: "code",
        });
      }
    },
  }).end(html);
  return paragraphs;
}
