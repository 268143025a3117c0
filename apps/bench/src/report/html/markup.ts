import { stripVTControlCharacters } from "node:util";

/** Finished HTML, which `html` inserts without escaping. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | readonly Content[];

/** Escapes everything that isn't `Markup`, so that titles and names stay text. */
export function html(parts: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...contents.map(render)));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(render).join("");
  return stripVTControlCharacters(String(content)).replace(
    /[&<>"']/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
}
