export { quoteIfUnprintable, summarizeAnswer, truncateAnswer } from "./answers.ts";
export { runProgram } from "./boundary.ts";
export type { Command, Invocation } from "./command.ts";
export { truncateLine, WIDTH, wrapIndented } from "./fit.ts";
export { FLAGS, type Flags } from "./flags.ts";
export {
  alignColumns,
  formatClockTime,
  formatDuration,
  formatStars,
  pluralize,
  puzzleHeading,
  threeDigits,
} from "./format.ts";
export { ESCAPE, onKeys } from "./keys.ts";
export { showInPager } from "./pager.ts";
export type { Report } from "./report.ts";
export { progressText, type Status } from "./status.ts";
export { oneLine, paint, printable, showsColour } from "./style.ts";
