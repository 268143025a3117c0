/** What the workbench's own packages share. Days have no need of it, and it may change in any release. */
export {
  AocError,
  type ErrorCode,
  errorCode,
  isAocError,
  rethrowUnlessExpected,
  usageError,
} from "../errors.ts";
export { stripColours } from "../letters/read-letters.ts";
export { locateInputError } from "../parse/input-errors.ts";
export {
  API_VERSION,
  type Example,
  PARTS,
  type ParamValues,
  type PartNumber,
  type PartOutline,
  type Puzzle,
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
export { exceededLimit, resolveParams, strategiesWithinLimits } from "./params.ts";
export {
  explainMissingPuzzle,
  FIRST_YEAR,
  isLastStar,
  isPuzzleName,
  isYear,
  lastDayOf,
  type PuzzleId,
  paddedDay,
  parsePuzzleName,
  puzzleName,
} from "./puzzle-id.ts";
export { areSameAnswers, isSameAnswer } from "./same-answer.ts";
export { answerOrUnsolved, type HostedSolver, solverOf } from "./solve.ts";
export { decodeBytes, decodeText, isBlank, normalizeText, readText } from "./text.ts";
export { displayPath, isInside, isSamePath, resolveUserPath } from "./user-paths.ts";
