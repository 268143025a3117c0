import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../files.ts";
import { type PuzzleId, paddedDay } from "../plugins/puzzle-id.ts";
import { type Project, WORKBENCH_ROOT } from "../project.ts";

export function storedPath(
  { inputs }: Project,
  id: PuzzleId,
  extension: "txt" | "answers.json" | "html",
): string {
  return join(inputs, String(id.year), `${paddedDay(id)}.${extension}`);
}

export function storedInputPath(project: Project, id: PuzzleId): string {
  return storedPath(project, id, "txt");
}

export function writeStored({ root, inputs }: Project, path: string, content: string | Uint8Array): void {
  writeAtomically(path, content);
  // Inputs must stay unpublished. The workbench's own checkout ignores them already.
  const ignore = join(inputs, ".gitignore");
  if (inputs === join(root, "inputs") && root !== WORKBENCH_ROOT && !existsSync(ignore))
    writeFileSync(ignore, "*\n");
}
