import { join } from "node:path";
import { BaseProject } from "../../../tooling/test/project.ts";

export { isAlive } from "../../../tooling/test/project.ts";

/** Runs the bench app: `start` with its full time for measuring, and `aoc` with little. */
export class TestProject extends BaseProject {
  constructor() {
    super({
      bin: join(import.meta.dirname, "full-time.cjs"),
      entry: join(import.meta.dirname, "quick-main.ts"),
    });
  }
}
