/**
 * Runs one command after another, each on a freshly evaluated copy of an app's bundle.
 * Starting Node and loading the compiler would otherwise take most of a test's time.
 *
 * `commands.ts` sends each command as a message. When the command is over, this writes an end mark
 * to stdout and to stderr, and replies with the exit code.
 */
const { once } = require("node:events");
const { start } = require("../../packages/runner/src/bootstrap/start.cjs");
const { setClock } = require("./preload.cjs");

process.on("disconnect", () => process.exit());
process.on("message", async ({ entry, words, cwd, env, endMark }) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv.splice(2, Infinity, ...words);
  setClock();

  await start(entry);
  await untilIdle();

  const code = process.exitCode ?? 0;
  undoCommand();
  process.stdout.write(endMark);
  process.stderr.write(endMark);
  process.send(code);
});

/**
 * Waits until nothing is left to do, which is when the command would end if it had a process of its
 * own. So a command that leaves a timer or a socket open hangs here too.
 */
async function untilIdle() {
  process.removeAllListeners("beforeExit");
  // The channel to the test would keep this process from ever being idle.
  process.channel.unref();
  await once(process, "beforeExit");
  process.channel.ref();
}

/** Removes what a command has set on the process, so that the next one starts afresh. */
function undoCommand() {
  process.exitCode = undefined;
  for (const event of ["exit", "SIGINT", "SIGHUP", "SIGQUIT", "SIGTERM"]) {
    process.removeAllListeners(event);
  }
  process.stdout.removeAllListeners("error");
  process.stderr.removeAllListeners("error");
}
