/**
 * The program that `load/on-demand.ts` starts. It reads a request and a folder from standard input,
 * and writes a snapshot into that folder.
 */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileGraph } from "./graph.ts";

const STDIN = 0;

export async function main(): Promise<void> {
  const { folder, request } = JSON.parse(readFileSync(STDIN, "utf8"));
  const { files } = await compileGraph(request);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}
