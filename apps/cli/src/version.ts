import { join } from "node:path";
import { readManifest } from "@aoc-workbench/runner";

export function version(): string {
  return readManifest(join(import.meta.dirname, "..")).version!;
}
