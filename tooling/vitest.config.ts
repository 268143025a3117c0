import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ["src/**/*.test.ts"],
    reporters: "dot",
    setupFiles: [fileURLToPath(new URL("vitest.setup.ts", import.meta.url))],
    // Most tests wait for a process, so more of them can run than there are cores.
    maxWorkers: "150%",
    // These limits are only there to end a hang, since no test asserts a speed.
    testTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 20 } },
  },
});
