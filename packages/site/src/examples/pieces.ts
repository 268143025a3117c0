/** A part's text, as the run of marked pieces among which its example and answer lie. */

export interface Piece {
  readonly kind: "block" | "code" | "emphasis";
  readonly text: string;
  /** For a block, whether something in it is. */
  readonly isEmphasised: boolean;
  /** The prose before and after it, within its paragraph. A block has the paragraph before it. */
  readonly before: string;
  readonly after: string;
  /** All the part's prose up to the end of its paragraph. */
  readonly proseSoFar: string;
  /** Counts paragraphs, list items and blocks. */
  readonly paragraph: number;
  readonly isInList: boolean;
}

export async function piecesOf(html: string): Promise<Piece[]> {
  const { parseDocument, DomUtils } = await import("htmlparser2");
  const { findAll, findOne, textContent } = DomUtils;
  const pieces: Piece[] = [];
  let [previous, proseSoFar] = ["", ""];

  for (const [paragraph, element] of findAll(
    ({ name }) => /^(?:p|li|pre)$/.test(name),
    parseDocument(html).children,
  ).entries()) {
    if (element.name !== "pre") proseSoFar += ` ${textContent(element)}`;
    const place = { paragraph, proseSoFar, isInList: element.name === "li" };
    if (element.name === "pre") {
      const isEmphasised = findOne(({ name }) => name === "em", element.children) !== null;
      pieces.push({
        ...place,
        kind: "block",
        text: textContent(element),
        isEmphasised,
        before: previous,
        after: "",
      });
      previous = "";
      continue;
    }
    const whole = textContent(element);
    let offset = 0;
    const visit = (node: (typeof element.children)[number], isEmphasised: boolean): void => {
      const text = textContent(node);
      const name = "name" in node ? node.name : "";
      const children = "children" in node && !/^(?:p|ul|pre)$/.test(name) ? node.children : [];
      const has = (tag: string): boolean => findOne((each) => each.name === tag, children) !== null;
      if (name === "code" || (name === "em" && !has("code"))) {
        // In `2 + 3 = <em>5</em>`, the result is what counts.
        const result = name === "code" ? findAll((each) => each.name === "em", children).at(-1) : undefined;
        const marked =
          result && text.trimEnd().endsWith(textContent(result)) ? textContent(result) : undefined;
        const around = { before: whole.slice(0, offset), after: whole.slice(offset + text.length) };
        const isResult = isEmphasised || name === "em" || marked !== undefined;
        pieces.push({
          ...place,
          ...around,
          kind: name === "code" ? "code" : "emphasis",
          text: marked ?? text,
          isEmphasised: isResult,
        });
      } else if (children.length > 0) {
        for (const child of children) visit(child, isEmphasised || name === "em");
        return;
      }
      offset += text.length;
    };
    for (const child of element.children) visit(child, false);
    previous = whole;
  }
  return pieces;
}
