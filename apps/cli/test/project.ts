import { join } from "node:path";
import { BaseProject } from "../../../tooling/test/project.ts";

export { HANG, isAlive } from "../../../tooling/test/project.ts";

/** Runs the real `aoc`. */
export class TestProject extends BaseProject {
  constructor() {
    super({
      bin: join(import.meta.dirname, "../bin/aoc.cjs"),
      entry: join(import.meta.dirname, "../src/main.ts"),
    });
  }
}
