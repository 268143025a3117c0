import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BaseProject } from "../../../tooling/test/project.ts";

const page = readFileSync(new URL("../../../docs/toolkit.md", import.meta.url), "utf8");

test.each(Array.from(page.matchAll(/```ts\n(.*?)```/gs), ([, recipe]) => recipe))(
  "recipe %# gives what the page says",
  async (recipe) => {
    const checked = recipe
      .replace(
        '"@aoc-workbench/toolkit"',
        JSON.stringify(new URL("index.ts", import.meta.url).href),
      )
      .replace(/^(.*); \/\/ → (.*)$/gm, "expect($1).toEqual($2);");
    const folder = new BaseProject().write(
      "recipe.ts",
      checked.replace("\n\n", "\nexport default (expect) => {\n").concat("};"),
    );
    expect.assertions(recipe.split("// →").length - 1);
    (await import(folder.path("recipe.ts"))).default(expect);
  },
);
