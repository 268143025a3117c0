/** A global holds the token, because the app's bundle has its own copy of this file. */
const KEY = Symbol.for("aoc-workbench.token");

/**
 * Takes the session token out of the environment, so that no child process inherits it.
 * @returns {void}
 */
function takeToken() {
  Reflect.set(globalThis, KEY, process.env.AOC_SESSION);
  delete process.env.AOC_SESSION;
}

/** @returns {NodeJS.ProcessEnv} A copy of the environment that has the token again. It is not for a child. */
function envWithToken() {
  return { ...process.env, AOC_SESSION: Reflect.get(globalThis, KEY) };
}

module.exports = { envWithToken, takeToken };
