import { usageError } from "@aoc-workbench/core/host";

/** Returns the proxy that the environment sets for an address, if any. */
export async function findProxy(address: string): Promise<URL | undefined> {
  const found = (await import("proxy-from-env")).getProxyForUrl(address);
  if (!found) return undefined;
  // proxy-from-env gives a bare `host:port` the address's scheme, but curl and we assume plain HTTP.
  const { https_proxy, HTTPS_PROXY, all_proxy, ALL_PROXY } = process.env;
  const configured = https_proxy || HTTPS_PROXY || all_proxy || ALL_PROXY;
  const text = found === `https://${configured}` ? `http://${configured}` : found;
  const proxy = URL.canParse(text) ? new URL(text) : undefined;
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy;
  // The proxy's address is left out of the message, since it may hold a password.
  const problem = /^socks/i.test(text)
    ? "is a SOCKS one, which is not supported"
    : "is no HTTP address";
  throw usageError(
    `The proxy in your environment ${problem}. Set HTTPS_PROXY to an HTTP proxy, as host:port.`,
  );
}
