import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts"],
    setupFiles: [fileURLToPath(new URL("vitest.setup.ts", import.meta.url))],
    // Only there to end a hang: no test asserts a speed.
    testTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
