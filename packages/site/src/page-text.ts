import type { FormatCallback, HtmlToTextOptions } from "html-to-text";
import { MAX_DEPTH, MAX_TEXT_LENGTH, parsePage } from "./page.ts";
import { SITE } from "./settings.ts";

/** The functions that style emphasis, code and links. They must add no visible character to a code block. */
export type Marks = Readonly<Record<keyof typeof BRACKETS, (text: string) => string>>;

const BASE_SELECTORS: NonNullable<HtmlToTextOptions["selectors"]> = [
  { selector: "a", options: { ignoreHref: true } },
  { selector: "h2", options: { uppercase: false, leadingLineBreaks: 2 } },
  { selector: "ul", options: { itemPrefix: "  - " } },
  { selector: "img", format: "skip" },
];

/** Pairs of Unicode noncharacters that enclose each styled span until the text has been wrapped. */
const BRACKETS = {
  blockEmphasis: "\ufdd0\ufdd1",
  emphasis: "\ufdd2\ufdd3",
  code: "\ufdd4\ufdd5",
  address: "\ufdd6\ufdd7",
};

/** Renders HTML as text, and wraps all but code blocks to `width`. `clean` runs before `marks` are applied. */
export async function renderText(
  html: string,
  width: number,
  clean: (text: string) => string,
  marks: Marks,
): Promise<string> {
  const { convert } = await import("html-to-text");
  const enclose: FormatCallback = (element, walk, builder, { brackets }) => {
    builder.addInline(brackets[0]);
    walk(element.children, builder);
    builder.addInline(brackets[1]);
  };
  const link: FormatCallback = (element, walk, builder) => {
    walk(element.children, builder);
    const href: string = element.attribs?.href ?? "";
    const url = URL.canParse(href, SITE) ? new URL(href, SITE) : undefined;
    if (href && url?.protocol.startsWith("http"))
      builder.addInline(` ${BRACKETS.address[0]}${url.href}${BRACKETS.address[1]}`);
  };
  const text = convert(html.replace(/\n(?=<\/code><\/pre>)/g, ""), {
    wordwrap: width,
    limits: { maxDepth: MAX_DEPTH },
    formatters: { link, enclose },
    selectors: [
      ...BASE_SELECTORS,
      { selector: "a", format: "link" },
      { selector: "em", format: "enclose", options: { brackets: BRACKETS.emphasis } },
      { selector: "code", format: "enclose", options: { brackets: BRACKETS.code } },
      { selector: "pre > code", format: "inline" },
      ...["pre > em", "pre > code > em", "pre > code > span > em"].map((selector) => ({
        selector,
        format: "enclose",
        options: { brackets: BRACKETS.blockEmphasis },
      })),
    ],
  });
  let marked = clean(text);
  for (const kind of Object.keys(BRACKETS) as (keyof Marks)[]) {
    const [open, close] = BRACKETS[kind];
    const span = new RegExp(`${open}([^${open}${close}]*)${close}`, "g");
    marked = marked.replace(span, (_, piece) => marks[kind](piece));
  }
  return marked.replace(/[\ufdd0-\ufdd7]/g, "");
}

/** Returns the text of a page's articles, or of the whole page if it has none. It never throws. */
export async function articleText(html: string): Promise<string> {
  const { convert } = await import("html-to-text");
  const { parts, limitError } = await parsePage(html);
  if (limitError) return `(${limitError.message})`;
  return convert(parts.join("") || html.slice(0, MAX_TEXT_LENGTH), {
    wordwrap: false,
    limits: { maxDepth: MAX_DEPTH },
    baseElements: { selectors: ["article"] },
    selectors: BASE_SELECTORS,
  });
}
