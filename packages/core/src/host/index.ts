/** What the workbench's own packages share. Days have no need of it, and it may change in any release. */
export { AocError, type ErrorCode, isAocError, systemCode, usageError } from "../errors.ts";
export { withoutColours } from "../letters/read-letters.ts";
export { placedIn } from "../parse/refusal.ts";
export {
  API_VERSION,
  type Example,
  type ParamValues,
  type PartNumber,
  type PartOutline,
  type Puzzle,
  type PuzzleOutline,
  type StrategyOutline,
} from "../puzzle.ts";
export { type ExampleCase, exampleCases, mainExample } from "./examples.ts";
export { asJson, readJson } from "./json.ts";
export { ableStrategies, exceededLimit, resolveParams } from "./params.ts";
export {
  FIRST_YEAR,
  isLastStar,
  isPuzzleName,
  isYear,
  lastDayOf,
  type PuzzleId,
  paddedDay,
  parsePuzzleName,
  puzzleName,
  whyNoPuzzle,
} from "./puzzle-id.ts";
export { areSameAnswers, isSameAnswer } from "./same-answer.ts";
export { answerOrUnsolved, type HostedSolver, solverOf } from "./solve.ts";
export { decodeBytes, decodeText, isBlank, normalizeText, readText } from "./text.ts";
export { fromUser, isInside, isSamePath, shown } from "./user-paths.ts";
