export { formatWait, runningEvent, unlockTime } from "./calendar.ts";
export {
  fetchInput,
  fetchPage,
  invalidTokenError,
  type SubmitHooks,
  submitAnswer,
} from "./client.ts";
export {
  type Block,
  type Candidates,
  exampleCandidates,
  findBlocks,
  findExamples,
} from "./examples/find.ts";
export { readCachedPage, readHistory } from "./history.ts";
export { LAST_STAR_ANSWER, type PuzzlePage } from "./page.ts";
export { pageReader } from "./page-reader.ts";
export { renderText, type Styles } from "./page-text.ts";
export { isGraded, type SubmissionReply } from "./reply.ts";
export { isTokenSet, readSettings, type Settings, tokenFile } from "./settings.ts";
