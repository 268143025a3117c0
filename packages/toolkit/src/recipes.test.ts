import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BaseProject } from "../../../tooling/test/project.ts";

const page = readFileSync(new URL("../../../docs/toolkit.md", import.meta.url), "utf8");

const recipes = Array.from(page.matchAll(/```ts\n(.*?)```/gs), ([, recipe]) => recipe);
const toolkitUrl = new URL("index.ts", import.meta.url).href;

/** Makes a module whose default export runs a recipe, with each `x; // → y` as an assertion. */
function toModule(recipe) {
  const importsEnd = recipe.indexOf("\n\n");
  const imports = recipe.slice(0, importsEnd).replace("@aoc-workbench/toolkit", toolkitUrl);
  const body = recipe.slice(importsEnd).replace(/^(.*); \/\/ → (.*)$/gm, "expect($1).toEqual($2);");
  return `${imports}\nexport default (expect) => {${body}};`;
}

test.each(recipes)("recipe %# gives what the page says", async (recipe) => {
  const project = new BaseProject().write("recipe.ts", toModule(recipe));
  const { default: run } = await import(project.path("recipe.ts"));
  expect.assertions(recipe.split("// →").length - 1);
  run(expect);
});
