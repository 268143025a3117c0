// Gives the root package the CLI's version. Changesets can't: it versions workspace members only,
// and turbo would call itself without end if the root were one.
import { readFileSync, writeFileSync } from "node:fs";

const root = new URL("../package.json", import.meta.url);
const { version } = JSON.parse(readFileSync(new URL("../apps/cli/package.json", import.meta.url), "utf8"));
writeFileSync(root, `${JSON.stringify({ ...JSON.parse(readFileSync(root, "utf8")), version }, null, 2)}\n`);
