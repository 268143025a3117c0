export {
  type Answers,
  type PendingSubmission,
  type RecordedAnswer,
  readAnswers,
  updateAnswers,
  VERDICTS,
  type Verdict,
} from "./answers.ts";
export { DOCUMENT_VERSION, PART, readDocument } from "./document.ts";
export {
  addPageExamples,
  type ExampleEdit,
  editExamples,
  hasExampleEntry,
  type PageExample,
  readPageExamples,
} from "./examples.ts";
export {
  type AnswerHistory,
  acceptedAnswer,
  countStars,
  type Feedback,
  findFeedback,
  firstUnsolvedPart,
  isForInput,
  knownAnswer,
  lockedUntil,
  lostSubmissions,
  submissionText,
} from "./history.ts";
export { inputHash } from "./input-hash.ts";
export {
  inputText,
  MAX_INPUT_BYTES,
  readFileText,
  readLimited,
  readStreamText,
} from "./input-text.ts";
export { type LockWaitListener, withLock } from "./lock.ts";
export { readStoredPage, writeStoredPage } from "./pages.ts";
export { isPresent, lockStored, openStore, type Store, storedPath } from "./paths.ts";
export { renameWithRetry, writeAtomically } from "./write.ts";
