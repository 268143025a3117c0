#!/usr/bin/env node
// Bundles the TypeScript sources on demand, so that there is no build step.
const { join } = require("node:path");

if (!process.features.require_module) {
  console.error(
    `Error: aoc needs Node 20.19, or 22.12 and later, but this is ${process.version}. Upgrade Node.`,
  );
  process.exit(1);
}

const { bundle } = require("../../../packages/runner/src/bundle/cache.cjs");

bundle({
  entry: join(__dirname, "..", "src", "main.ts"),
  kind: "tool",
  root: join(__dirname, "..", "..", ".."),
}).then(
  ({ file }) => require(file),
  (error) => {
    const isMissing = error.code === "ERR_MODULE_NOT_FOUND";
    console.error(
      `Error: ${isMissing ? "The dependencies are not installed. Run: pnpm install" : error.message}`,
    );
    process.exitCode = 1;
  },
);
