import { join } from "node:path";
import { BaseProject } from "../../../tooling/test/project.ts";

export { HANG, isAlive } from "../../../tooling/test/project.ts";

/** A test project whose commands run `driver.ts`. */
export class TestProject extends BaseProject {
  constructor() {
    super({
      bin: join(import.meta.dirname, "driver.cjs"),
      entry: join(import.meta.dirname, "driver.ts"),
    });
  }
}
