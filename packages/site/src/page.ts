import type { HtmlToTextOptions } from "html-to-text";

export interface PuzzlePage {
  readonly title: string | undefined;
  /** The HTML of each unlocked part. */
  readonly parts: readonly string[];
  /** The answers that the site has accepted, in part order. */
  readonly accepted: readonly string[];
  readonly isLoggedOut: boolean;
}

const PLAIN: HtmlToTextOptions["selectors"] = [
  { selector: "a", options: { ignoreHref: true } },
  { selector: "h2", options: { uppercase: false, leadingLineBreaks: 2 } },
  { selector: "ul", options: { itemPrefix: "  - " } },
  { selector: "script", format: "skip" },
  { selector: "style", format: "skip" },
  { selector: "img", format: "skip" },
];

export async function parsePage(html: string): Promise<PuzzlePage> {
  const { parseDocument, DomUtils } = await import("htmlparser2");
  const { getElementsByTagName: byTag, textContent } = DomUtils;
  const document = parseDocument(html, { withStartIndices: true, withEndIndices: true });
  const articles = byTag("article", document);
  const heading = textContent(byTag("h2", articles).slice(0, 1));
  return {
    title: /^\s*--- Day \d+: (.*) ---\s*$/s.exec(heading)?.[1],
    parts: articles.map(({ startIndex, endIndex }) => html.slice(startIndex!, endIndex! + 1)),
    accepted: byTag("p", document)
      .filter((paragraph) => textContent(paragraph).trimStart().startsWith("Your puzzle answer was"))
      .map((paragraph) => textContent(byTag("code", paragraph).slice(0, 1))),
    isLoggedOut: articles.length < 2 && html.includes("[Log In]"),
  };
}

/** Prose wrapped to `width`, with code blocks as they are. */
export async function renderText(html: string, width: number): Promise<string> {
  const { convert } = await import("html-to-text");
  return convert(html, { wordwrap: width, selectors: PLAIN });
}

/** The text of a page's articles, or of all of it if it has none. */
export async function articleText(html: string): Promise<string> {
  const { convert } = await import("html-to-text");
  return convert(html, { wordwrap: false, baseElements: { selectors: ["article"] }, selectors: PLAIN });
}
