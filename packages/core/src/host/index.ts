/**
 * What several of the workbench's own packages share. Days have no need of it, and it may change in
 * any release. A name with one user belongs in that user's package, unless core needs it too.
 */

export {
  AocError,
  type ErrorCode,
  errorCode,
  isAocError,
  rethrowUnlessExpected,
  usageError,
} from "../errors.ts";
export { stripColours } from "../letters/read-letters.ts";
export {
  API_VERSION,
  type Example,
  PARTS,
  type ParamValues,
  type PartNumber,
  type PartOutline,
  type PuzzleOutline,
  type StrategyOutline,
} from "../puzzle.ts";
export { parametersOf } from "../second-parameter.ts";
export {
  exampleJobs,
  type Input,
  type InputFlags,
  isSlow,
  type Job,
  jobsPerStrategy,
} from "./jobs.ts";
export { formatJson, readJson } from "./json.ts";
export { exceededLimit, resolveParams } from "./params.ts";
export { isLastStar, lastDayOf, type PuzzleId, paddedDay } from "./puzzle-id.ts";
export { areSameAnswers, isSameAnswer } from "./same-answer.ts";
export { answerOrUnsolved, type HostedSolver, solverOf } from "./solve.ts";
export { decodeBytes, decodeText, isBlank, normalizeText, readText } from "./text.ts";
export { displayPath, isInside, isSamePath, resolveUserPath } from "./user-paths.ts";
