export {
  type Answers,
  type Pending,
  pendingGuesses,
  type RecordedAnswer,
  readAnswers,
  setPendingGuesses,
  updateAnswers,
} from "./answers.ts";
export { type PageExample, readStoredExamples, storedExamplesPath, storeExample } from "./examples.ts";
export {
  type AnswerHistory,
  acceptedAnswer,
  type Feedback,
  findFeedback,
  isForInput,
  lockedUntil,
  lostGuesses,
  stars,
  submissionText,
} from "./history.ts";
export { inputText, readFileText, readStreamText } from "./input-text.ts";
export { inputHash, readStoredInput, writeStoredInput } from "./inputs.ts";
export { type LockWaitListener, withLock } from "./lock.ts";
export { readStoredPage, writeStoredPage } from "./pages.ts";
export { lockStored, type Store, storedInputPath, storedPath, storeOf } from "./paths.ts";
export { renameWithRetry, writeAtomically } from "./write.ts";
