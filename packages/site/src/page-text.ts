import type { FormatCallback, HtmlToTextOptions } from "html-to-text";
import { SITE } from "./settings.ts";

/** How to show what carries meaning. Within a code block, no character may be added. */
export interface Marks {
  emphasis(text: string, isInBlock: boolean): string;
  code(text: string): string;
  address(url: string): string;
}

const PLAIN: NonNullable<HtmlToTextOptions["selectors"]> = [
  { selector: "a", options: { ignoreHref: true } },
  { selector: "h2", options: { uppercase: false, leadingLineBreaks: 2 } },
  { selector: "ul", options: { itemPrefix: "  - " } },
  { selector: "script", format: "skip" },
  { selector: "style", format: "skip" },
  { selector: "img", format: "skip" },
];

/** Noncharacters stand around each marked piece while the text is wrapped. */
const BRACKETS = {
  blockEmphasis: "\ufdd0\ufdd1",
  emphasis: "\ufdd2\ufdd3",
  code: "\ufdd4\ufdd5",
  address: "\ufdd6\ufdd7",
};

/** Prose wrapped to `width`, with code blocks as they are. `clean` sees the text before any mark is put in. */
export async function renderText(
  html: string,
  width: number,
  clean: (text: string) => string,
  marks: Marks,
): Promise<string> {
  const { convert } = await import("html-to-text");
  const within =
    ([open, close]: string): FormatCallback =>
    (element, walk, builder) => {
      builder.addInline(open!);
      walk(element.children, builder);
      builder.addInline(close!);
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
    formatters: {
      link,
      emphasis: within(BRACKETS.emphasis),
      blockEmphasis: within(BRACKETS.blockEmphasis),
      code: within(BRACKETS.code),
    },
    selectors: [
      ...PLAIN,
      { selector: "a", format: "link" },
      { selector: "em", format: "emphasis" },
      { selector: "code", format: "code" },
      { selector: "pre > code", format: "inline" },
      ...["pre > em", "pre > code > em", "pre > code > span > em"].map((selector) => ({
        selector,
        format: "blockEmphasis",
      })),
    ],
  });
  const styles: [string, (piece: string) => string][] = [
    [BRACKETS.blockEmphasis, (piece) => marks.emphasis(piece, true)],
    [BRACKETS.emphasis, (piece) => marks.emphasis(piece, false)],
    [BRACKETS.code, marks.code],
    [BRACKETS.address, marks.address],
  ];
  return styles
    .reduce(
      (marked, [[open, close], style]) =>
        marked.replace(new RegExp(`${open}([^${open}${close}]*)${close}`, "g"), (_, piece) => style(piece)),
      clean(text),
    )
    .replace(/[\ufdd0-\ufdd7]/g, "");
}

/** The text of a page's articles, or of all of it if it has none. */
export async function articleText(html: string): Promise<string> {
  const { convert } = await import("html-to-text");
  return convert(html, { wordwrap: false, baseElements: { selectors: ["article"] }, selectors: PLAIN });
}
