/** Reads a puzzle's page. Each unlocked part is an `article`, and an accepted answer follows it. */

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

/** What one pass over the HTML finds. */
interface Scan {
  title: string | undefined;
  readonly articles: string[];
  readonly accepted: string[];
  isTooDeep: boolean;
}

/** The answer that claims an event's last star, which has no puzzle. */
export const LAST_STAR_ANSWER = "0";

// A page beyond one of these limits is refused. Such a reply to a submission counts as lost.
/** The most levels of nested tags on a page. Real pages have about 10. */
export const MAX_DEPTH = 100;
/** The most characters in all of a page's articles. Real pages have up to about 20,000. */
export const MAX_TEXT_LENGTH = 200_000;
const MAX_ARTICLES = 10;

const TITLE_HEADING = /^\s*--- Day \d+: (.*) ---\s*$/s;
const BEFORE_ACCEPTED_ANSWER = /^\s*Your puzzle answer was/;

/** Parses a page. It never throws, so that a bad cached page can't stop a command. */
export async function parsePage(html: string): Promise<PuzzlePage> {
  const scan = await scanHtml(html);
  const { title, articles, accepted } = scan;
  const limitError = findLimitError(scan);
  const parts = limitError ? [] : articles;
  // The page shows no answer for the last star, only that both parts are done.
  const hasLastStar =
    accepted.length === 1 && html.includes("Both parts of this puzzle are complete");
  return {
    html,
    title: parts.length > 0 ? title : undefined,
    parts,
    accepted: hasLastStar ? [...accepted, LAST_STAR_ANSWER] : accepted,
    // Only a user who is logged in gets part 2.
    isLoggedOut: articles.length < 2 && html.includes("[Log In]"),
    isWhole: ["html", "main", "article"].every((tag) => !isLeftOpen(html, tag)),
    limitError,
  };
}

async function scanHtml(html: string): Promise<Scan> {
  const { Parser } = await import("htmlparser2");
  const scan: Scan = { title: undefined, articles: [], accepted: [], isTooDeep: false };
  const openTagStarts: number[] = [];
  // Each `h2`, `p` or `code` tag starts a new text. So when a `code` closes, `text` is its content,
  // and `previousText` has the words that lead up to it.
  let text = "";
  let previousText = "";
  const parser = new Parser({
    onopentagname(tag: string): void {
      openTagStarts.push(parser.startIndex);
      if (openTagStarts.length > MAX_DEPTH) {
        scan.isTooDeep = true;
        parser.pause();
      }
      if (tag === "h2" || tag === "p" || tag === "code") {
        previousText = text;
        text = "";
      }
    },
    ontext(chunk: string): void {
      text += chunk;
    },
    onclosetag(tag: string): void {
      const start = openTagStarts.pop();
      if (tag === "article") scan.articles.push(html.slice(start, parser.endIndex + 1));
      if (tag === "h2") scan.title ??= TITLE_HEADING.exec(text)?.[1];
      if (tag === "code" && BEFORE_ACCEPTED_ANSWER.test(previousText)) scan.accepted.push(text);
    },
  });
  parser.end(html);
  return scan;
}

function findLimitError({ articles, isTooDeep }: Scan): AocError | undefined {
  const isTooLarge = articles.length > MAX_ARTICLES || articles.join("").length > MAX_TEXT_LENGTH;
  if (!isTooDeep && !isTooLarge) return undefined;
  const problem = isTooDeep
    ? `nests its tags over ${MAX_DEPTH} deep`
    : "is far larger than any puzzle";
  const advice = "Check your proxy and AOC_URL, or use a browser.";
  return new AocError("SITE_REFUSED", `The page ${problem}, so it is not read. ${advice}`);
}

function isLeftOpen(html: string, tag: string): boolean {
  return html.lastIndexOf(`<${tag}`) > html.lastIndexOf(`</${tag}>`);
}
