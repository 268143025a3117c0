#!/usr/bin/env node
// The path is relative, because an installed workbench has no links between its packages.
const { start } = require("../../../packages/runner/src/bootstrap/start.cjs");

// `aoc run` must start soonest. It gets a bundle without the other commands, and a sandbox for
// each part boots while that loads.
const options = process.argv[2] === "run" ? { spares: 2, onlyCommand: "run" } : {};

start(require.resolve("../src/main.ts"), options).catch((error) => {
  console.error(`Error: ${error.message}`);
  process.exit(1);
});
