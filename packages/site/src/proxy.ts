import { usageError } from "@aoc-workbench/core/host";

/** The proxy that the environment names for this address, if any. */
export async function proxyFor(address: string): Promise<URL | undefined> {
  const found = (await import("proxy-from-env")).getProxyForUrl(address);
  if (!found) return undefined;
  // The package gives a bare `host:port` the scheme of the address, where curl takes plain HTTP.
  const { https_proxy, HTTPS_PROXY, all_proxy, ALL_PROXY } = process.env;
  const typed = https_proxy || HTTPS_PROXY || all_proxy || ALL_PROXY;
  const text = found === `https://${typed}` ? `http://${typed}` : found;
  const proxy = URL.canParse(text) ? new URL(text) : undefined;
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy;
  // The address isn't shown, since it may hold a password.
  const fault = /^socks/i.test(text) ? "is a SOCKS one, which is not supported" : "is no HTTP address";
  throw usageError(`The proxy in your environment ${fault}. Set HTTPS_PROXY to an HTTP proxy, as host:port.`);
}
