// JavaScript, so that `aoc` can start a sandbox before its own TypeScript is loaded.
const { join } = require("node:path");

const SOLVER_PROGRAM = join(__dirname, "..", "sandbox", "solver-program.ts");
const HAS_PROCESS_GROUPS = process.platform !== "win32";
/** Enough for a recursion a million calls deep. Only the part in use takes memory. */
const STACK_MB = 256;

/** Only a shell can raise the limit on a main thread's stack. Where the system grants less, it takes what there is. */
const WITH_DEEP_STACK = `kb=${STACK_MB * 1100}
ulimit -S -s $kb 2>/dev/null || { ulimit -S -s "$(ulimit -H -s)" 2>/dev/null; kb=$(ulimit -S -s); }
exec "$0" --stack-size=$((kb * 1024 / 1100)) "$@"`;

/**
 * @typedef {object} Launch
 * @property {string} program A bundle that calls `serve`.
 * @property {readonly string[] | undefined} [nodeFlags]
 * @property {boolean} [capturesOutput] Its printing comes through a pipe, and doesn't go straight to stderr.
 * @property {boolean} [ignoresStdin]
 * @property {string} [inWorkerAt] Runs in a Worker, for its stack. A Worker can't change folder, so this names one.
 *
 * @typedef {{ launch: Launch, child: import("node:child_process").ChildProcess }} Process
 */

/**
 * @param {Launch} launch
 * @param {NodeJS.Platform} platform
 * @returns {[file: string, ...words: string[]]}
 */
function commandOf({ program, nodeFlags = [], inWorkerAt }, platform) {
  const megabytes = chosenMemoryMb();
  const words = [
    "--experimental-vm-modules",
    ...nodeFlags,
    ...(megabytes ? [`--max-old-space-size=${Math.ceil(megabytes)}`] : []),
    program,
  ];
  if (inWorkerAt !== undefined) return [process.execPath, ...words, "--in-worker"];
  return platform === "win32"
    ? [process.execPath, ...words]
    : ["/bin/sh", "-c", WITH_DEEP_STACK, process.execPath, ...words];
}

/**
 * @param {Launch} launch
 * @returns {Process}
 */
function spawnSandbox(launch) {
  const [file, ...words] = commandOf(launch, process.platform);
  const child = require("node:child_process").spawn(file, words, {
    // Its own stderr is a pipe, to catch V8's last words. Requests and replies have the fourth.
    stdio: [launch.ignoresStdin ? "ignore" : 0, launch.capturesOutput ? "pipe" : 2, "pipe", "pipe"],
    // In a group of its own, so that one signal also stops whatever the solver has started.
    detached: HAS_PROCESS_GROUPS,
    cwd: launch.inWorkerAt,
    env: withoutToken(),
  });
  return { launch, child: child.on("error", () => {}) };
}

/** @returns {number | undefined} The user's own limit on a solver's memory. */
function chosenMemoryMb() {
  const megabytes = Number(process.env.AOC_MEMORY_MB);
  return megabytes > 0 ? megabytes : undefined;
}

/** @returns {NodeJS.ProcessEnv} */
function withoutToken() {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => name.toUpperCase() !== "AOC_SESSION"),
  );
}

module.exports = {
  chosenMemoryMb,
  commandOf,
  HAS_PROCESS_GROUPS,
  SOLVER_PROGRAM,
  STACK_MB,
  spawnSandbox,
};
