/** The half of the loader that runs in a sandbox, and loads a snapshot. */
export { fingerprint } from "../bootstrap/fingerprint.cjs";
export { nodeModule } from "../node-module.ts";
export { type Format, PART_NAME, SOURCE_FILE } from "../snapshot.ts";
export { sourceMapOf } from "./call-sites.ts";
export { Loader, type Namespace } from "./loader.ts";
