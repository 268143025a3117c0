// Loaded into every `aoc` that a test starts.
const { TEST_SITE, TEST_NOW, TEST_TERMINAL } = process.env;

// Whatever the product does, it can connect to the test's own stand-in only.
const { prototype } = require("node:net").Socket;
const { connect } = prototype;
prototype.connect = function (...given) {
  const { host, port } = given.flat()[0];
  if (`http://${host}:${port}` !== TEST_SITE) throw new Error("blocked by the tests");
  return connect.apply(this, given);
};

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
