const { join } = require("node:path");

/** The checkout, or the installed `aoc-workbench` package. */
const WORKBENCH_ROOT = join(__dirname, "..", "..", "..", "..");

module.exports = { WORKBENCH_ROOT };
