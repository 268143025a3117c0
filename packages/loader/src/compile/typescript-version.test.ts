import { expect, test } from "vitest";
import { BaseProject } from "../../../../tooling/test/project.ts";
import { typeScriptVersion } from "./typescript-version.ts";

const installed = (version, folder = ".") => ({
  [`${folder}/node_modules/typescript/package.json`]: JSON.stringify({ version }),
});
const listed = (typescript, field = "devDependencies") => ({
  "old/package.json": JSON.stringify({ [field]: { typescript } }),
});
const versionIn = (folder) => typeScriptVersion(folder, () => {});

test.each([
  ["none anywhere", {}, 5],
  ["one that is installed", installed("6.0.3", "old"), 6],
  ["one that is installed above, as in a monorepo", installed("7.1.2"), 7],
  ["the nearer of two", { ...installed("7.1.2"), ...installed("5.9.3", "old") }, 5],
  ["one that is only listed", listed("~6.0.0", "dependencies"), 6],
  ["a listed one before one above", { ...installed("7.1.2"), ...listed("^4.9.5") }, 4],
  ["an installed one before its range", { ...installed("7.1.2", "old"), ...listed("^5") }, 7],
  ["the one above if the range is open", { ...installed("7.1.2"), ...listed("latest") }, 7],
  ["a damaged one", { "old/node_modules/typescript/package.json": "{" }, 5],
])("the version of TypeScript: %s", (_, files, version) => {
  const project = new BaseProject().writeAll(files);
  expect(versionIn(project.path("old"))).toBe(version);
});

test("the workbench's own TypeScript doesn't count for a folder inside a clone", () => {
  expect(versionIn(import.meta.dirname)).toBe(5);
});
