/** The key of the method by which `console.log` shows an object. */
export const INSPECT: unique symbol = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");

/** The key of the method that gives a container's contents, which are compared in place of its inner fields. */
export const CONTENTS: unique symbol = /* @__PURE__ */ Symbol.for("aoc-workbench.contents");
