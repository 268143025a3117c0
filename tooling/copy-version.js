// Copies the CLI's version to the root package, because Changesets versions workspace members only.
import { readFileSync, writeFileSync } from "node:fs";

const rootFile = new URL("../package.json", import.meta.url);
const cliFile = new URL("../apps/cli/package.json", import.meta.url);

const root = JSON.parse(readFileSync(rootFile, "utf8"));
const { version } = JSON.parse(readFileSync(cliFile, "utf8"));
writeFileSync(rootFile, `${JSON.stringify({ ...root, version }, null, 2)}\n`);
