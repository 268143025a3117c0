process.env.FULL_EFFORT = "1";
require("../../../packages/runner/src/bootstrap/start.cjs").start(
  require.resolve("./quick-main.ts"),
);
