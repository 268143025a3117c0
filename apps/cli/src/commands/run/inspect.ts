import { usageError } from "@aoc-workbench/core/host";
import type { InspectOptions } from "@aoc-workbench/runner";
import type { Flags } from "@aoc-workbench/terminal";

const NODE_DEFAULT = { host: "127.0.0.1", port: 9229 };
const MAX_PORT = 65_535;
/** Matches a name, an IPv4 address or an IPv6 address in brackets, and then any port. */
const HOST_AND_PORT = /^(?<host>[\w.-]+|\[[\da-f:]+\])(?::(?<port>\d+))?$/i;

/** Reads `--inspect` and `--inspect-brk`, which may have `=HOST`, `=PORT` or `=HOST:PORT`. */
export function parseInspectFlags(flags: Flags): InspectOptions | undefined {
  if (!flags.has("inspect") && !flags.has("inspect-brk")) return undefined;
  const address = flags.one("inspect-brk") || flags.one("inspect");
  const hostAndPort = address ? parseAddress(address) : NODE_DEFAULT;
  if (hostAndPort === undefined || hostAndPort.port > MAX_PORT) {
    const advice = "Write --inspect=HOST:PORT, as in --inspect=127.0.0.1:9229.";
    throw usageError(`"${address}" is no address for the debugger. ${advice}`);
  }
  return { ...hostAndPort, breaks: flags.has("inspect-brk") };
}

function parseAddress(address: string): { host: string; port: number } | undefined {
  if (/^\d+$/.test(address)) return { host: NODE_DEFAULT.host, port: Number(address) };
  const { host, port } = HOST_AND_PORT.exec(address)?.groups ?? {};
  if (host === undefined) return undefined;
  return { host: host.replace(/[[\]]/g, ""), port: Number(port ?? NODE_DEFAULT.port) };
}
