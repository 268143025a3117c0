/** What the workbench's own hosts share. Days have no need of it, and it may change in any release. */
export { AocError, isAocError } from "../errors.ts";
export * from "../puzzle.ts";
export * from "./examples.ts";
export * from "./params.ts";
export * from "./solve.ts";
export * from "./text.ts";
