import { usageError } from "@aoc-workbench/core/host";
import type { InspectOptions } from "../protocol.ts";

/** Opens Node's inspector as `--inspect` would, but stops at the day's first line, not ours. */
export function openInspector({ host, port, breaks }: InspectOptions, entryUrl: string): void {
  const inspector = process.getBuiltinModule("node:inspector");
  if (inspector.url() === undefined) inspector.open(port, host);
  if (inspector.url() === undefined) {
    throw usageError(
      `The debugger can't listen on ${host}:${port}. Choose another with --inspect=HOST:PORT.`,
    );
  }
  if (!breaks) return;

  inspector.waitForDebugger();
  const session = new inspector.Session();
  session.connect();
  session.post("Debugger.enable");
  session.post("Debugger.setBreakpointByUrl", { url: entryUrl, lineNumber: 0 });
  // This session would otherwise pause at a `debugger` statement after the user has detached.
  session.once("Debugger.resumed", () => session.post("Debugger.disable"));
}
