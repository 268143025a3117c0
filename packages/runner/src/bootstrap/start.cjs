// Bundles an app's TypeScript sources on demand, so that there is no build step.

/**
 * Runs the `main` that `entry` exports. Rejects with a message for the user if it can't be loaded.
 * @param {string} entry
 * @param {object} [options]
 * @param {number} [options.spares] Sandboxes boot slower than an app loads, so they can get a head start.
 * @param {string} [options.onlyCommand] A bundle without the other commands is quicker to check and to load.
 * @returns {Promise<void>}
 */
async function start(entry, { spares = 0, onlyCommand } = {}) {
  if (!process.features.require_module) {
    throw new Error(
      `aoc needs Node 20.19, or 22.12 and later, but this is ${process.version}. Upgrade Node.`,
    );
  }
  require("./token.cjs").takeToken();
  const { ensureBundle } = require("./cache.cjs");
  const { SOLVER_PROGRAM, spawnSandbox } = require("./spawn.cjs");
  const booting = [];
  while (booting.length < spares)
    booting.push(spawnSandbox({ program: await ensureBundle(SOLVER_PROGRAM) }));
  const { requireWithCodeCache } = require("./code-cache.cjs");
  const command = /^[a-z]{1,9}$/.exec(process.argv[2] ?? "")?.[0] ?? "";
  await requireWithCodeCache(await ensureBundle(entry, onlyCommand), command).main(booting);
}

module.exports = { start };
