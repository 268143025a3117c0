import { join } from "node:path";
import { BaseProject } from "../../../tooling/test/project.ts";

export { isAlive } from "../../../tooling/test/project.ts";

/** Runs the real `aoc`. */
export class TestProject extends BaseProject {
  constructor() {
    super(join(import.meta.dirname, "..", "bin", "aoc.cjs"));
  }
}
