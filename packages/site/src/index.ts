export { formatWait, runningEvent, unlockTime } from "./calendar.ts";
export { DEAD_TOKEN, fetchInput, fetchPage, submitAnswer } from "./client.ts";
export { type PuzzlePage, parsePage, renderText } from "./page.ts";
export { isGraded, type SubmissionReply } from "./reply.ts";
export { readSettings, type Settings } from "./settings.ts";
