/**
 * Turns a page's HTML into text.
 *
 * Colour codes would count as width when the lines are wrapped. So each styled span is first
 * enclosed in two marker characters, and gets its style only after the wrapping.
 */

import type { FormatCallback, SelectorDefinition } from "html-to-text";
import { MAX_DEPTH, MAX_TEXT_LENGTH, parsePage } from "./page.ts";
import { SITE } from "./settings.ts";

/** The markers are Unicode noncharacters, which no real text has. */
const MARKERS = {
  blockEmphasis: { open: "\ufdd0", close: "\ufdd1" },
  emphasis: { open: "\ufdd2", close: "\ufdd3" },
  code: { open: "\ufdd4", close: "\ufdd5" },
  address: { open: "\ufdd6", close: "\ufdd7" },
};
const ANY_MARKER = /[\ufdd0-\ufdd7]/g;

type SpanKind = keyof typeof MARKERS;

/** A style for each kind of span. `blockEmphasis` must add no visible character to a block. */
export type Styles = Readonly<Record<SpanKind, (text: string) => string>>;

const PLAIN_SELECTORS: SelectorDefinition[] = [
  { selector: "a", options: { ignoreHref: true } },
  { selector: "h2", options: { uppercase: false, leadingLineBreaks: 2 } },
  { selector: "ul", options: { itemPrefix: "  - " } },
  { selector: "img", format: "skip" },
];

const MARKING_SELECTORS: SelectorDefinition[] = [
  { selector: "a", format: "link" },
  { selector: "em", format: "span", options: MARKERS.emphasis },
  { selector: "code", format: "span", options: MARKERS.code },
  { selector: "pre > code", format: "inline" },
  { selector: "pre > em", format: "span", options: MARKERS.blockEmphasis },
  { selector: "pre > code > em", format: "span", options: MARKERS.blockEmphasis },
  { selector: "pre > code > span > em", format: "span", options: MARKERS.blockEmphasis },
];

const formatSpan: FormatCallback = (element, walk, builder, { open, close }) => {
  builder.addInline(open);
  walk(element.children, builder);
  builder.addInline(close);
};

/** A link's text is followed by its address. */
const formatLink: FormatCallback = (element, walk, builder) => {
  walk(element.children, builder);
  const href: string = element.attribs?.href ?? "";
  if (!href || !URL.canParse(href, SITE)) return;
  const url = new URL(href, SITE);
  const { open, close } = MARKERS.address;
  if (url.protocol.startsWith("http")) builder.addInline(` ${open}${url.href}${close}`);
};

/**
 * Renders HTML as text, and wraps all but its code blocks to `width`. `clean` runs before the
 * styles are applied, so it may remove every control character.
 */
export async function renderText(
  html: string,
  width: number,
  clean: (text: string) => string,
  styles: Styles,
): Promise<string> {
  const { convert } = await import("html-to-text");
  // A code block's final line end would show as an empty line.
  const trimmedHtml = html.replace(/\n(?=<\/code><\/pre>)/g, "");
  const marked = convert(trimmedHtml, {
    wordwrap: width,
    limits: { maxDepth: MAX_DEPTH },
    formatters: { link: formatLink, span: formatSpan },
    selectors: [...PLAIN_SELECTORS, ...MARKING_SELECTORS],
  });
  return applyStyles(clean(marked), styles);
}

function applyStyles(marked: string, styles: Styles): string {
  let text = marked;
  for (const kind of Object.keys(MARKERS) as SpanKind[]) {
    const { open, close } = MARKERS[kind];
    const span = new RegExp(`${open}([^${open}${close}]*)${close}`, "g");
    text = text.replace(span, (_, content) => styles[kind](content));
  }
  return text.replace(ANY_MARKER, "");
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
    selectors: PLAIN_SELECTORS,
  });
}
