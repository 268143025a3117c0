import { vi } from "vitest";

/** What `act` warns of, a line each. */
export function warningsOf(act: () => unknown): string {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  try {
    act();
    return warn.mock.calls.join("\n");
  } finally {
    warn.mockRestore();
  }
}
