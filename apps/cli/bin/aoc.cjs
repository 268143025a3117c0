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
const { SOLVER_PROGRAM, spawnSandbox } = require("../../../packages/runner/src/sandbox/spawn.cjs");

/**
 * @param {string} entry
 * @returns {Promise<string>}
 */
async function tool(entry) {
  return (await bundle({ entry, kind: "tool", root: join(__dirname, "..", "..", "..") })).file;
}

async function start() {
  // A sandbox takes longer to boot than the command line takes to load, so it gets a head start.
  const spare =
    process.argv[2] === "run" ? spawnSandbox(await tool(SOLVER_PROGRAM)).on("error", () => {}) : undefined;
  await require(await tool(join(__dirname, "..", "src", "main.ts"))).main(spare);
}

start().catch((error) => {
  const isMissing = error.code === "ERR_MODULE_NOT_FOUND";
  console.error(
    `Error: ${isMissing ? "The dependencies are not installed. Run: pnpm install" : error.message}`,
  );
  process.exit(1);
});
