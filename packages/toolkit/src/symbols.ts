// These come from `Symbol.for`, so that two copies of the toolkit in one process agree on them.

/** The key of the method by which `console.log` shows an object. */
export const INSPECT: unique symbol = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");

/** The key of a container's method that gives what to compare in place of its own fields. */
export const CONTENTS: unique symbol = /* @__PURE__ */ Symbol.for("aoc-workbench.contents");

/** Marks a class that is iterable but counts as a single value, as a Point does. */
export const NOT_A_LIST: unique symbol = /* @__PURE__ */ Symbol.for("aoc-workbench.one-value");
