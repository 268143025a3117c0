/**
 * Runs one command after another, each on a freshly evaluated copy of an app's bundle.
 * Starting Node and loading the compiler would otherwise take most of a test's time.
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

  // The command is over when its own process would end, so one that leaves a timer or a socket open hangs here too.
  process.removeAllListeners("beforeExit").channel.unref();
  await once(process, "beforeExit");
  process.channel.ref();

  const code = process.exitCode ?? 0;
  process.exitCode = undefined;
  for (const event of ["exit", "SIGINT", "SIGHUP", "SIGQUIT", "SIGTERM"])
    process.removeAllListeners(event);
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners("error").write(endMark);
  process.send(code);
});
