// Bundles an app's TypeScript sources on demand, so that there is no build step.

/**
 * Runs the `main` that `entry` exports. Rejects with a message for the user if it can't be loaded.
 * @param {string} entry
 * @param {{ willSolve?: boolean }} [options] A sandbox boots slower than an app loads, so it can get a head start.
 * @returns {Promise<void>}
 */
async function start(entry, { willSolve = false } = {}) {
  if (!process.features.require_module) {
    throw new Error(
      `aoc needs Node 20.19, or 22.12 and later, but this is ${process.version}. Upgrade Node.`,
    );
  }
  const { bundle } = require("./cache.cjs");
  const { WORKBENCH_ROOT } = require("./root.cjs");
  const { SOLVER_PROGRAM, spawnSandbox } = require("./spawn.cjs");
  /** @param {string} entry */
  const tool = async (entry) => (await bundle({ entry, kind: "tool", root: WORKBENCH_ROOT })).file;
  const spare = willSolve ? spawnSandbox(await tool(SOLVER_PROGRAM)).on("error", () => {}) : undefined;
  await require(await tool(entry)).main(spare);
}

module.exports = { start };
