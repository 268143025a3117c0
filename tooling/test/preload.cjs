// Loaded into every program that a test starts.
const { existsSync, readFileSync } = require("node:fs");
const { guardConnections } = require("./guard.cjs");

// Whatever the product does, it can connect to the test's own stand-in only.
guardConnections((host, port) => `http://${host}:${port}` === process.env.TEST_SITE);

const realNow = Date.now;

/**
 * Makes `Date.now` run on from `TEST_NOW`, if that is set. A test can skip time, by writing the
 * milliseconds to the file that `TEST_SKIPPED` names.
 */
exports.setClock = () => {
  const { TEST_NOW, TEST_SKIPPED } = process.env;
  const offset = Date.parse(TEST_NOW) - realNow();
  const skipped = () => (existsSync(TEST_SKIPPED) ? Number(readFileSync(TEST_SKIPPED, "utf8")) : 0);
  Date.now = TEST_NOW ? () => realNow() + offset + skipped() : realNow;
};
exports.setClock();

// With `TEST_TERMINAL`, the pipes of stdout and stderr pass for a terminal.
if (process.env.TEST_TERMINAL) {
  process.env.TERM = "xterm";
  const { getColorDepth } = require("node:tty").WriteStream.prototype;
  for (const stream of [process.stdout, process.stderr]) {
    Object.assign(stream, { isTTY: true, getColorDepth });
  }
}
