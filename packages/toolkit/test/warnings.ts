import { vi } from "vitest";

/** Returns the warnings that `act` prints, one on each line. */
export function warningsOf(act: () => unknown): string {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  try {
    act();
    return warn.mock.calls.join("\n");
  } finally {
    warn.mockRestore();
  }
}
