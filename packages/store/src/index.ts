export { type Answers, type Pending, type RecordedAnswer, readAnswers, updateAnswers } from "./answers.ts";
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
  siteText,
  stars,
} from "./judgement.ts";
export { withLock } from "./lock.ts";
export { readStoredPage, writeStoredPage } from "./pages.ts";
export { lockStored, type Store, storedInputPath, storeOf } from "./paths.ts";
export { renamePatiently, writeAtomically } from "./write.ts";
