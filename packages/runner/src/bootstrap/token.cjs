/** @type {string | undefined} */
let token;

/**
 * Takes the session token out of the environment, so that no child process inherits it.
 * @returns {void}
 */
function takeToken() {
  token = process.env.AOC_SESSION;
  delete process.env.AOC_SESSION;
}

/** @returns {NodeJS.ProcessEnv} A copy of the environment with the token. Give it to no child. */
function envWithToken() {
  return { ...process.env, AOC_SESSION: token };
}

module.exports = { envWithToken, takeToken };
