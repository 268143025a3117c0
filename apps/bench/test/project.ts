import { join } from "node:path";
import { BaseProject } from "../../../tooling/test/project.ts";

export { isAlive } from "../../../tooling/test/project.ts";

/** Runs what `pnpm bench` runs. */
export class TestProject extends BaseProject {
  constructor() {
    super(join(import.meta.dirname, "..", "bin", "bench.cjs"));
  }
}
