export type { SandboxProcess } from "./bootstrap/spawn.cjs";
export { envWithToken } from "./bootstrap/token.cjs";
export { type PartExamples, partExamples } from "./examples/part-examples.ts";
export {
  examplePath,
  hasInputFlag,
  loadExampleInput,
  loadStoredInput,
  loadUserInput,
} from "./input.ts";
export { assertKnownStrategies, chooseParts, type JobFlags, planJob, planJobs } from "./jobs.ts";
export type { Observer } from "./observer.ts";
export { type CallInfo, type CallOptions, type HostOptions, PluginHost } from "./plugin-host.ts";
export { findPlugins } from "./plugins/catalog.ts";
export {
  chooseDays,
  currentDay,
  puzzleOrCurrentDay,
  resolveDay,
  resolvePlugin,
} from "./plugins/choose.ts";
export { filePlugin, isFileName } from "./plugins/file.ts";
export { type DayPlugin, type Plugin, reloadPlugin } from "./plugins/manifest.ts";
export {
  explainMissingPuzzle,
  isYear,
  parsePuzzleName,
  puzzleName,
} from "./plugins/puzzle-name.ts";
export {
  findProject,
  type Project,
  workbenchVersion,
} from "./project.ts";
export type { Outline, SolveResult } from "./sandbox/inside/solver-tasks.ts";
export { adoptProcesses } from "./sandbox/pool.ts";
export type { FileEvent, InspectOptions, ScriptResult } from "./sandbox/protocol.ts";
export { stopAllSandboxes } from "./sandbox/sandbox.ts";
export { isWorkbenchCode } from "./sandbox/stack.ts";
