export { fingerprint, isUnchanged } from "./bootstrap/fingerprint.cjs";
export { WORKBENCH_ROOT } from "./bootstrap/root.cjs";
export type { Process } from "./bootstrap/spawn.cjs";
export { envWithToken } from "./bootstrap/token.cjs";
export { type PartExamples, partExamples } from "./examples.ts";
export { examplePath, loadExampleInput, loadStoredInput, loadUserInput } from "./input.ts";
export { assertKnownStrategies, chooseParts, type JobFlags, planJob, planJobs } from "./jobs.ts";
export { loadCompiler } from "./loader/compile/compiler.ts";
export { SNAPSHOT_FILE } from "./loader/snapshot.ts";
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
  findProject,
  type Project,
  readManifest,
  tryReadManifest,
  workbenchVersion,
} from "./project.ts";
export type { Outline, SolveResult } from "./sandbox/inside/solver-tasks.ts";
export { adoptProcesses } from "./sandbox/pool.ts";
export type { FileEvent, InspectOptions, ScriptResult } from "./sandbox/protocol.ts";
export { stopAllSandboxes } from "./sandbox/sandbox.ts";
export { isWorkbenchCode } from "./sandbox/stack.ts";
