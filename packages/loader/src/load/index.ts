/**
 * The half of the loader that runs in a sandbox, and loads a snapshot.
 *
 * It runs beside a user's day, which may replace built-ins such as `fs.readFileSync` and
 * `JSON.parse`. So the files here take the functions that they need before the day starts. They are
 * in the bundle that every run loads, so they import no third-party code.
 */
export { fingerprint } from "../bootstrap/fingerprint.cjs";
export { nodeModule } from "../node-module.ts";
export { type Format, PART_NAME, SOURCE_FILE, TYPESCRIPT_FILE } from "../snapshot.ts";
export { sourceMapOf } from "./call-sites.ts";
export type { Namespace } from "./common-js.ts";
export { Loader } from "./loader.ts";
export { isInPackage } from "./require-hooks.ts";
