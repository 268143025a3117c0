import { join } from "node:path";
import { BaseProject } from "../../../tooling/test/project.ts";

export { HANG, isAlive } from "../../../tooling/test/project.ts";

/** Runs `driver.ts`. */
export class TestProject extends BaseProject {
  constructor() {
    super({ bin: join(import.meta.dirname, "driver.cjs"), entry: join(import.meta.dirname, "driver.ts") });
  }
}
