import { usageError } from "@aoc-workbench/core/host";

/** Returns the proxy that the environment sets for an address, if any. */
export async function findProxy(address: string): Promise<URL | undefined> {
  const { getProxyForUrl } = await import("proxy-from-env");
  const found = getProxyForUrl(address);
  if (!found) return undefined;

  // proxy-from-env gives a bare `host:port` the address's scheme. Like curl, we take plain HTTP.
  const { https_proxy, HTTPS_PROXY, all_proxy, ALL_PROXY } = process.env;
  const configured = https_proxy || HTTPS_PROXY || all_proxy || ALL_PROXY;
  const text = found === `https://${configured}` ? `http://${configured}` : found;
  const proxy = URL.canParse(text) ? new URL(text) : undefined;
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy;

  // The proxy's address is left out of the message, since it may hold a password.
  const isSocks = /^socks/i.test(text);
  const problem = isSocks ? "is a SOCKS one, which is not supported" : "is no HTTP address";
  const advice = "Set HTTPS_PROXY to an HTTP proxy, as host:port.";
  throw usageError(`The proxy in your environment ${problem}. ${advice}`);
}
