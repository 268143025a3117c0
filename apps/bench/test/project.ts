import { join } from "node:path";
import { BaseProject } from "../../../tooling/test/project.ts";

export { HANG, isAlive } from "../../../tooling/test/project.ts";

/** Runs the bench app. `start` runs it as `pnpm bench` does, and `aoc` with little time to measure in. */
export class TestProject extends BaseProject {
  constructor() {
    super({
      bin: join(import.meta.dirname, "full-effort.cjs"),
      entry: join(import.meta.dirname, "quick-main.ts"),
    });
  }
}
