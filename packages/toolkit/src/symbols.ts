/** The key of the method by which `console.log` shows an object. */
export const INSPECT: unique symbol = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");

/** The key of the method that gives a container's contents, which are compared in place of its inner fields. */
export const CONTENTS: unique symbol = /* @__PURE__ */ Symbol.for("aoc-workbench.contents");

/** Marks a class that is iterable only to be taken apart, and is no list. */
export const ONE_VALUE: unique symbol = /* @__PURE__ */ Symbol.for("aoc-workbench.one-value");
