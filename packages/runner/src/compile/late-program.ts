/** Compiles a file that a running solver asks for, and that nothing in its sources foretold. */

import { readFileSync } from "node:fs";
import { build } from "./build.ts";

export async function main(): Promise<void> {
  process.stdout.write(JSON.stringify(await build(JSON.parse(readFileSync(0, "utf8")))));
}
