/** Compiles a file that a running solver asks for, into the folder that it names. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileGraph } from "./graph.ts";

export async function main(): Promise<void> {
  const { folder, request } = JSON.parse(readFileSync(0, "utf8"));
  const { files } = await compileGraph(request);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}
