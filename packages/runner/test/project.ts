import { join } from "node:path";
import { BaseProject } from "../../../tooling/test/project.ts";

export { isAlive } from "../../../tooling/test/project.ts";

/** Runs `driver.ts`. */
export class TestProject extends BaseProject {
  constructor() {
    super(join(import.meta.dirname, "driver.cjs"));
  }
}
