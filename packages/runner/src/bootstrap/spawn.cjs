// JavaScript, so that `aoc` can start a sandbox before its own TypeScript is loaded.
const { spawn } = require("node:child_process");
const { join } = require("node:path");

const SOLVER_PROGRAM = join(__dirname, "..", "sandbox", "solver-program.ts");
const HAS_PROCESS_GROUPS = process.platform !== "win32";

/**
 * @param {string} program a bundle that calls `serve`
 * @param {readonly string[]} nodeFlags
 * @returns {import("node:child_process").ChildProcess}
 */
function spawnSandbox(program, nodeFlags = []) {
  // In a group of its own, so that one signal also stops whatever the solver has started.
  return spawn(process.execPath, [...nodeFlags, program], {
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    // Passes a large input as it is, without a trip through JSON.
    serialization: "advanced",
    detached: HAS_PROCESS_GROUPS,
    env: withoutToken(),
  });
}

/** @returns {NodeJS.ProcessEnv} */
function withoutToken() {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => name.toUpperCase() !== "AOC_SESSION"),
  );
}

module.exports = { HAS_PROCESS_GROUPS, SOLVER_PROGRAM, spawnSandbox, withoutToken };
