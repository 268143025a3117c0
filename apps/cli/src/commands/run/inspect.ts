import { usageError } from "@aoc-workbench/core/host";
import type { InspectOptions } from "@aoc-workbench/runner";
import type { Flags } from "@aoc-workbench/terminal";

const NODE_DEFAULT = { host: "127.0.0.1", port: 9229 };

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
  return {
    host: host?.replace(/[[\]]/g, "") ?? NODE_DEFAULT.host,
    port: Number(port ?? NODE_DEFAULT.port),
    breaks,
  };
}
