/**
 * Makes one HTTP request to the site. It uses `node:http`, because Node's `fetch` takes a
 * truncated gzip body for a whole one.
 */

import { once } from "node:events";
import type { ClientRequest, IncomingHttpHeaders, IncomingMessage } from "node:http";
import { AocError, isAocError } from "@aoc-workbench/core/host";
import { MAX_INPUT_BYTES, readLimited } from "@aoc-workbench/store";
import { findProxy } from "./proxy.ts";
import type { Settings } from "./settings.ts";
import { type ThrottleOptions, waitForTurn } from "./throttle.ts";

export interface HttpReply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly bytes: Buffer;
  /** The body as text, with the token redacted in case the site echoes it. */
  readonly text: string;
}

export interface Post extends ThrottleOptions {
  readonly form: URLSearchParams;
  /** Called once the connection is open, just before the form is sent. A throw stops that. */
  readonly beforeSend: () => void;
}

/** Waits for the throttle, and makes the request. It follows no redirect, and never retries. */
export async function request(settings: Settings, path: string, post?: Post): Promise<HttpReply> {
  const { address, timeoutMs } = settings;
  // The imports come before the throttle, since their delay would shorten the gap between requests.
  const client = await (address.startsWith("https:") ? import("node:https") : import("node:http"));
  const proxy = await findProxy(address);
  const ProxyAgent = proxy && (await import("https-proxy-agent")).HttpsProxyAgent;
  await waitForTurn(settings, post);

  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = post?.signal ? AbortSignal.any([timeout, post.signal]) : timeout;
  let outgoing: ClientRequest | undefined;
  try {
    outgoing = client.request(address + path, {
      agent: ProxyAgent ? new ProxyAgent(proxy, { signal }) : false,
      signal,
      method: post ? "POST" : "GET",
      headers: requestHeaders(settings, post),
    });
    await waitForConnection(outgoing);
    post?.beforeSend();
    outgoing.end(post?.form.toString());
    const [response] = await once(outgoing, "response");
    return await readReply(response, settings);
  } catch (error) {
    const wasSent = outgoing?.writableEnded ?? false;
    outgoing?.destroy();
    if (isAocError(error)) throw error;
    const { message, code = "" } = error as NodeJS.ErrnoException;
    const problem = timeout.aborted
      ? `timed out after ${timeoutMs / 1000} s`
      : `failed (${message || code})`;
    const viaProxy = proxy ? ` through the proxy ${proxy.host}` : "";
    const cause = `The request to ${new URL(address).host}${viaProxy} ${problem}.`;
    const advice = adviceAfterFailure({ post, proxy, wasSent });
    throw new AocError("SITE_UNREACHABLE", redactToken(cause, settings), { advice });
  }
}

function requestHeaders(settings: Settings, post: Post | undefined): Record<string, string> {
  const headers = {
    cookie: `session=${settings.token}`,
    "user-agent": settings.userAgent,
    "accept-encoding": "gzip",
  };
  return post ? { ...headers, "content-type": "application/x-www-form-urlencoded" } : headers;
}

/** Resolves once any proxy has made its tunnel, and the site's certificate is trusted. */
function waitForConnection(outgoing: ClientRequest): Promise<void> {
  return new Promise((resolve, reject) => {
    outgoing.on("error", reject);
    outgoing.on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
      const reason = statusCode === 407 ? ", and wants a user name and a password" : "";
      if (statusCode !== 200) reject(new Error(`the proxy answered ${statusCode}${reason}`));
    });
    outgoing.on("socket", (socket) => {
      if (outgoing.protocol === "https:") socket.on("secureConnect", resolve);
      else if (socket.connecting) socket.on("connect", resolve);
      else resolve();
    });
  });
}

async function readReply(response: IncomingMessage, settings: Settings): Promise<HttpReply> {
  const { statusCode = 0, headers } = response;
  const bytes = await readBody(response);
  return { status: statusCode, headers, bytes, text: redactToken(bytes.toString(), settings) };
}

async function readBody(response: IncomingMessage): Promise<Buffer> {
  const bytes = await readLimited(response);
  if (bytes.length > MAX_INPUT_BYTES) {
    throw new Error("the reply is too large, over the limit of 16 MB");
  }
  const encoding = response.headers["content-encoding"] ?? "identity";
  if (encoding === "identity") return bytes;
  if (encoding !== "gzip") throw new Error("the reply is packed in a way that was not asked for");
  const { gunzipSync } = await import("node:zlib");
  return gunzipSync(bytes, { maxOutputLength: MAX_INPUT_BYTES });
}

interface FailedRequest {
  readonly post: Post | undefined;
  readonly proxy: URL | undefined;
  readonly wasSent: boolean;
}

function adviceAfterFailure({ post, proxy, wasSent }: FailedRequest): string {
  const retry = `Check the ${proxy ? "proxy" : "connection"}, and try again.`;
  if (!post) return retry;
  if (!wasSent) return `Nothing was sent. ${retry}`;
  return "The answer may have arrived, so the next submission checks the page first.";
}

function redactToken(text: string, { token }: Settings): string {
  return text.replaceAll(token, "[token]");
}
