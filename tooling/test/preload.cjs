// Loaded into every `aoc` that a test starts.
const { TEST_SITE, TEST_NOW, TEST_TERMINAL } = process.env;

// Whatever the product does, a request can go to the test's own stand-in only.
const realFetch = globalThis.fetch;
globalThis.fetch = (url, options) =>
  new URL(url).origin === TEST_SITE
    ? realFetch(url, options)
    : Promise.reject(new Error("blocked by the tests"));

if (TEST_NOW) {
  const realNow = Date.now;
  const offset = Date.parse(TEST_NOW) - realNow();
  Date.now = () => realNow() + offset;
}

if (TEST_TERMINAL) {
  process.env.TERM = "xterm";
  const { getColorDepth } = require("node:tty").WriteStream.prototype;
  for (const stream of [process.stdout, process.stderr])
    Object.assign(stream, { isTTY: true, getColorDepth });
}
