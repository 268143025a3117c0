#!/usr/bin/env node
// By a relative path, because an installed workbench has no links between its packages.
const { start } = require("../../../packages/runner/src/bootstrap/start.cjs");

start(require.resolve("../src/main.ts"), { spares: process.argv[2] === "run" ? 2 : 0 }).catch((error) => {
  console.error(`Error: ${error.message}`);
  process.exit(1);
});
