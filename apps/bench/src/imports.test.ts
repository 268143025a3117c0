import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

test.each([
  ["measure", /\.\.\/report\//],
  ["measure", /\.\.\/statistics\/(?!interval\.ts)/],
  ["statistics", /\.\.\/report\//],
])("results flow one way: no source in %s imports %s", (folder, forbidden) => {
  const root = join(import.meta.dirname, folder);
  const sources = readdirSync(root, { recursive: true }).filter((name) =>
    /(?<!\.test)\.ts$/.test(name),
  );
  const importers = sources.filter((name) =>
    forbidden.test(readFileSync(join(root, name), "utf8")),
  );
  expect(importers).toEqual([]);
});
