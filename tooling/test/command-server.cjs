/**
 * Runs one command after another, each on a freshly evaluated copy of an app's bundle.
 * Starting Node and loading the compiler would otherwise take most of a test's time.
 */
const { start } = require("../../packages/runner/src/bootstrap/start.cjs");
const { setClock } = require("./preload.cjs");

process.on("message", async ({ entry, words, cwd, env, endMark }) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv.splice(2, Infinity, ...words);
  setClock();

  await start(entry);

  const code = process.exitCode ?? 0;
  process.exitCode = undefined;
  for (const event of ["exit", "beforeExit", "SIGINT", "SIGHUP", "SIGQUIT", "SIGTERM"])
    process.removeAllListeners(event);
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners("error").write(endMark);
  process.send(code);
});
