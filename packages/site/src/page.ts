export interface PuzzlePage {
  readonly html: string;
  readonly title: string | undefined;
  /** The HTML of each unlocked part. */
  readonly parts: readonly string[];
  /** The answers that the site has accepted, in part order. */
  readonly accepted: readonly string[];
  readonly isLoggedOut: boolean;
  /** Whether it reaches its own end. */
  readonly isWhole: boolean;
}

/** What is sent to claim the star that has no answer. */
export const LAST_STAR_ANSWER = "0";

export async function parsePage(html: string): Promise<PuzzlePage> {
  const { parseDocument, DomUtils } = await import("htmlparser2");
  const { getElementsByTagName: byTag, textContent } = DomUtils;
  const document = parseDocument(html, { withStartIndices: true, withEndIndices: true });
  const articles = byTag("article", document);
  const heading = textContent(byTag("h2", articles).slice(0, 1));
  const accepted = byTag("p", document)
    .filter((paragraph) => textContent(paragraph).trimStart().startsWith("Your puzzle answer was"))
    .map((paragraph) => textContent(byTag("code", paragraph).slice(0, 1)));
  return {
    html,
    isWhole: ["html", "main", "article"].every(
      (tag) => html.lastIndexOf(`<${tag}`) <= html.lastIndexOf(`</${tag}>`),
    ),
    title: /^\s*--- Day \d+: (.*) ---\s*$/s.exec(heading)?.[1],
    parts: articles.map(({ startIndex, endIndex }) => html.slice(startIndex!, endIndex! + 1)),
    accepted:
      accepted.length === 1 && html.includes("Both parts of this puzzle are complete")
        ? [...accepted, LAST_STAR_ANSWER]
        : accepted,
    isLoggedOut: articles.length < 2 && html.includes("[Log In]"),
  };
}
