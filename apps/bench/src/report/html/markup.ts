import { stripVTControlCharacters } from "node:util";

/** Finished HTML, which `html` inserts without escaping. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | readonly Content[];

/** Escapes everything that isn't `Markup`, so that titles and names stay text. */
export function html(parts: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  // Given these parts as its raw ones, `String.raw` joins them as an untagged template would.
  return new Markup(String.raw({ raw: parts }, ...contents.map(render)));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(render).join("");
  const text = stripVTControlCharacters(String(content));
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function note(text: string): Markup {
  return html`<p class="note">${text}</p>`;
}

export function figure(caption: string, chart: Markup): Markup {
  return html`<figure><figcaption>${caption}</figcaption>${chart}</figure>`;
}

export function headingCells(texts: readonly string[]): Markup[] {
  return texts.map((text) => html`<th>${text}</th>`);
}

export function dataCells(texts: readonly string[]): Markup[] {
  return texts.map((text) => html`<td>${text}</td>`);
}
