require("../src/bootstrap/start.cjs").start(require.resolve("./driver.ts"));
