import { usageError } from "@aoc-workbench/core/host";
import type { InspectOptions } from "@aoc-workbench/runner";
import type { Flags } from "@aoc-workbench/terminal";

/** Reads `--inspect` and `--inspect-brk`, which take `HOST`, `PORT` or `HOST:PORT` after an equals sign. */
export function parseInspectFlags(flags: Flags): InspectOptions | undefined {
  const breaks = flags.has("inspect-brk");
  const address = flags.one("inspect-brk") || flags.one("inspect");
  if (!breaks && address === undefined) return undefined;
  const [match, host, port] =
    /^(?:(?!\d+$)([\w.-]+|\[[\da-f:]+\])(?::(?=\d)|$))?(\d+)?$/i.exec(address ?? "") ?? [];
  if (match === undefined || Number(port) > 65_535) {
    throw usageError(
      `"${address}" is no address for the debugger. Write --inspect=HOST:PORT, as in --inspect=127.0.0.1:9229.`,
    );
  }
  // The defaults are Node's.
  return { host: host?.replace(/[[\]]/g, "") ?? "127.0.0.1", port: Number(port ?? 9229), breaks };
}
