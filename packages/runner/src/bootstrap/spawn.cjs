// This file is JavaScript, so that `aoc` can start a sandbox before its own TypeScript is loaded.
const { join } = require("node:path");

const SOLVER_PROGRAM = join(__dirname, "..", "sandbox", "solver-program.ts");
const HAS_PROCESS_GROUPS = process.platform !== "win32";
/** This stack holds a recursion a million calls deep. Only the part in use takes memory. */
const STACK_MB = 256;
/** This argument makes a sandbox run the solver in a Worker. */
const IN_WORKER = "--in-worker";

/**
 * Only a shell can raise the limit on a main thread's stack. If the system grants less, the script
 * takes that. V8's own limit is set to 1024/1100 of the real one, so that an overflow throws an
 * error before it can crash the process.
 */
const DEEP_STACK_SCRIPT = `kb=${STACK_MB * 1100}
ulimit -S -s $kb 2>/dev/null || { ulimit -S -s "$(ulimit -H -s)" 2>/dev/null; kb=$(ulimit -S -s); }
exec "$0" --stack-size=$((kb * 1024 / 1100)) "$@"`;

/**
 * @typedef {object} LaunchOptions
 * @property {string} program A bundle that calls `serve`.
 * @property {boolean} [capturesOutput] Pipes the solver's output to the runner, and not to stderr.
 * @property {boolean} [ignoresStdin]
 * @property {string} [workerCwd] Runs the solver in a Worker, which has a deep stack on any system.
 *   A Worker can't change its folder, so the process starts in this one.
 *
 * @typedef {object} SandboxProcess
 * @property {LaunchOptions} launch
 * @property {import("node:child_process").ChildProcess} child
 */

/**
 * @param {LaunchOptions} launch
 * @param {NodeJS.Platform} platform
 * @returns {[file: string, ...words: string[]]}
 */
function sandboxCommand({ program, workerCwd }, platform) {
  const megabytes = userMemoryLimitMb();
  const args = ["--experimental-vm-modules"];
  if (megabytes) args.push(`--max-old-space-size=${Math.ceil(megabytes)}`);
  args.push(program);

  if (workerCwd !== undefined) return [process.execPath, ...args, IN_WORKER];
  if (platform === "win32") return [process.execPath, ...args];
  return ["/bin/sh", "-c", DEEP_STACK_SCRIPT, process.execPath, ...args];
}

/**
 * @param {LaunchOptions} launch
 * @returns {SandboxProcess}
 */
function spawnSandbox(launch) {
  const [file, ...args] = sandboxCommand(launch, process.platform);
  const stdin = launch.ignoresStdin ? "ignore" : 0;
  // A solver's stdout is the runner's stderr, which leaves the runner's stdout to the results.
  const stdout = launch.capturesOutput ? "pipe" : 2;
  const child = require("node:child_process").spawn(file, args, {
    // The child's stderr is a pipe, to catch V8's crash report. The fourth pipe is the channel.
    stdio: [stdin, stdout, "pipe", "pipe"],
    // The child leads a process group, so that one signal also stops what the solver has started.
    detached: HAS_PROCESS_GROUPS,
    cwd: launch.workerCwd,
  });
  // A failure to spawn is reported when the sandbox is called.
  child.on("error", () => {});
  return { launch, child };
}

/** @returns {number} It is 0 if the user has set none. */
function userMemoryLimitMb() {
  return Math.max(Number(process.env.AOC_MEMORY_MB) || 0, 0);
}

module.exports = {
  userMemoryLimitMb,
  sandboxCommand,
  HAS_PROCESS_GROUPS,
  IN_WORKER,
  SOLVER_PROGRAM,
  STACK_MB,
  spawnSandbox,
};
