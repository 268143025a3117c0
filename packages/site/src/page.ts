import { AocError } from "@aoc-workbench/core/host";

export interface PuzzlePage {
  readonly html: string;
  /** The puzzle's title. It is undefined if the page holds no puzzle that can be read. */
  readonly title: string | undefined;
  /** The HTML of each unlocked part. */
  readonly parts: readonly string[];
  /** The answers that the site has accepted, in part order. */
  readonly accepted: readonly string[];
  readonly isLoggedOut: boolean;
  /** Whether the page has its closing tags, which a cut-off download lacks. */
  readonly isWhole: boolean;
  /** The error for a page that exceeds a limit. Such a page has no title and no parts. */
  readonly limitError: AocError | undefined;
}

/** The answer that claims an event's last star, which has no puzzle. */
export const LAST_STAR_ANSWER = "0";
/** The most levels of nested tags on a page. Real pages have about 10. */
export const MAX_DEPTH = 100;
/** The most characters in all of a page's articles. Real pages have up to about 20,000. */
export const MAX_TEXT_LENGTH = 200_000;
const MAX_ARTICLES = 10;

/** Parses a page in one pass. It never throws, so that a bad cached page can't stop a command. */
export async function parsePage(html: string): Promise<PuzzlePage> {
  const { Parser } = await import("htmlparser2");
  const articles: string[] = [];
  const accepted: string[] = [];
  const tagStarts: number[] = [];
  let title: string | undefined;
  let isTooDeep = false;
  // Each `h2`, `p` or `code` tag starts a new text.
  let [previousText, text] = ["", ""];
  const parser = new Parser({
    onopentagname(tag: string): void {
      tagStarts.push(parser.startIndex);
      isTooDeep ||= tagStarts.length > MAX_DEPTH;
      if (isTooDeep) parser.pause();
      if (/^(?:h2|p|code)$/.test(tag)) [previousText, text] = [text, ""];
    },
    ontext(chunk: string): void {
      text += chunk;
    },
    onclosetag(tag: string): void {
      const start = tagStarts.pop();
      if (tag === "article") articles.push(html.slice(start, parser.endIndex + 1));
      if (tag === "h2") title ??= /^\s*--- Day \d+: (.*) ---\s*$/s.exec(text)?.[1];
      if (tag === "code" && /^\s*Your puzzle answer was/.test(previousText)) accepted.push(text);
    },
  });
  parser.end(html);

  const isTooLarge = articles.length > MAX_ARTICLES || articles.join("").length > MAX_TEXT_LENGTH;
  const parts = isTooDeep || isTooLarge ? [] : articles;
  const problem = isTooDeep
    ? `nests its tags over ${MAX_DEPTH} deep`
    : "is far larger than any puzzle";
  const message = `The page ${problem}, so it is not read. Check your proxy and AOC_URL, or use a browser.`;
  const hasLastStar =
    accepted.length === 1 && html.includes("Both parts of this puzzle are complete");
  return {
    html,
    title: parts.length > 0 ? title : undefined,
    parts,
    accepted: hasLastStar ? [...accepted, LAST_STAR_ANSWER] : accepted,
    isLoggedOut: articles.length < 2 && html.includes("[Log In]"),
    isWhole: ["html", "main", "article"].every(
      (tag) => html.lastIndexOf(`<${tag}`) <= html.lastIndexOf(`</${tag}>`),
    ),
    limitError: isTooDeep || isTooLarge ? new AocError("SITE_REFUSED", message) : undefined,
  };
}
