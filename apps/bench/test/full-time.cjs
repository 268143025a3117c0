// Starts the app of `quick-main.ts` as `aoc` would be started, with its full time for measuring.
const { start } = require("../../../packages/runner/src/bootstrap/start.cjs");

process.env.FULL_TIME = "1";
start(require.resolve("./quick-main.ts"));
