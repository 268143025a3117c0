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
export { inputText, readFileText, readStreamText } from "./input-text.ts";
export { inputHash, readStoredInput, writeStoredInput } from "./inputs.ts";
export {
  acceptedAnswer,
  isForInput,
  type Judgement,
  judge,
  type Knowledge,
  lockedUntil,
  lostGuesses,
  siteText,
  stars,
} from "./judgement.ts";
export { withLock } from "./lock.ts";
export { readStoredPage, writeStoredPage } from "./pages.ts";
export { lockStored, type Store, storedInputPath, storedPath, storeOf } from "./paths.ts";
export { renamePatiently, writeAtomically } from "./write.ts";
