/**
 * Starts an app. This folder is JavaScript because it runs before any TypeScript can be loaded.
 * The loader is required by its path, since an installed workbench has no links between packages.
 */

/**
 * Runs the `main` that `entry` exports. Rejects with a message for the user if it can't be loaded.
 * @param {string} entry
 * @param {object} [options]
 * @param {number} [options.spares] How many sandboxes to start first, since they boot slowly.
 * @param {string} [options.onlyCommand] Leaves the other commands out of the bundle.
 * @returns {Promise<void>}
 */
async function start(entry, { spares = 0, onlyCommand } = {}) {
  if (!process.features.require_module) {
    throw new Error(
      `aoc needs Node 20.19, or 22.12 and later, but this is ${process.version}. Upgrade Node.`,
    );
  }
  require("./token.cjs").takeToken();

  const { ensureBundle } = require("../../../loader/src/bootstrap/cache.cjs");
  const { SOLVER_PROGRAM, spawnSandbox } = require("./spawn.cjs");
  const sandboxes = [];
  while (sandboxes.length < spares) {
    sandboxes.push(spawnSandbox({ program: await ensureBundle(SOLVER_PROGRAM) }));
  }

  const { loadProgram } = require("../../../loader/src/bootstrap/program.cjs");
  const app = await loadProgram(entry, onlyCommand);
  await app.main(sandboxes);
}

module.exports = { start };
