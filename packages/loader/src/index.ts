/** The half of the loader that compiles. The half that runs in a sandbox is `load/index.ts`. */
export { type CacheEntry, ensureBundle } from "./bootstrap/cache.cjs";
export { fingerprint, isUnchanged } from "./bootstrap/fingerprint.cjs";
export { WORKBENCH_ROOT } from "./bootstrap/root.cjs";
export { build } from "./compile/build.ts";
export { loadCompiler } from "./compile/compiler.ts";
export { ancestors, type Manifest, readManifest, tryReadManifest } from "./manifest.ts";
export { SNAPSHOT_FILE, SOURCE_FILE } from "./snapshot.ts";
