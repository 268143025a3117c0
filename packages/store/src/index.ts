export { type Answers, type RecordedAnswer, readAnswers, updateAnswers } from "./answers.ts";
export { inputText, readFileText, readStreamText } from "./input-text.ts";
export { inputHash, readStoredInput, writeStoredInput } from "./inputs.ts";
export { withLock } from "./lock.ts";
export { readStoredPage, writeStoredPage } from "./pages.ts";
export { type Store, storedInputPath, storeOf } from "./paths.ts";
export { renamePatiently, writeAtomically } from "./write.ts";
