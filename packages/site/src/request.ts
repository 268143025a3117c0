import { once } from "node:events";
import type { ClientRequest, IncomingHttpHeaders, IncomingMessage } from "node:http";
import { AocError, isAocError } from "@aoc-workbench/core/host";
import { MAX_INPUT_BYTES, readLimited } from "@aoc-workbench/store";
import { findProxy } from "./proxy.ts";
import type { Settings } from "./settings.ts";
import { type ThrottleOptions, waitForTurn } from "./throttle.ts";

export interface Reply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly bytes: Buffer;
  /** The body as text, with the token redacted in case the site echoes it. */
  readonly text: string;
}

export interface Post extends ThrottleOptions {
  readonly form: URLSearchParams;
  /** Called once the connection is open, just before the form is sent. If it throws, nothing is sent. */
  readonly beforeSend: () => void;
}

/** Makes one throttled request. It follows no redirect, and never retries. */
export async function request(settings: Settings, path: string, post?: Post): Promise<Reply> {
  const { address, token, userAgent, timeoutMs } = settings;
  // Node's `fetch` takes a truncated gzip body for a whole one, so `node:http` is used instead.
  const client = await (address.startsWith("https:") ? import("node:https") : import("node:http"));
  const proxy = await findProxy(address);
  const Agent = proxy && (await import("https-proxy-agent")).HttpsProxyAgent;
  // The imports come first, since their delay would shorten the gap to the next request.
  await waitForTurn(settings, post);

  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = post?.signal ? AbortSignal.any([timeout, post.signal]) : timeout;
  const baseHeaders = {
    cookie: `session=${token}`,
    "user-agent": userAgent,
    "accept-encoding": "gzip",
  };
  let outgoing: ClientRequest | undefined;
  try {
    outgoing = client.request(address + path, {
      agent: Agent ? new Agent(proxy, { signal }) : false,
      signal,
      method: post ? "POST" : "GET",
      headers: post
        ? { ...baseHeaders, "content-type": "application/x-www-form-urlencoded" }
        : baseHeaders,
    });
    await waitForConnection(outgoing);
    post?.beforeSend();
    const [response] = (await once(outgoing.end(post?.form.toString()), "response")) as [
      IncomingMessage,
    ];
    const { statusCode = 0, headers } = response;
    const bytes = await readBody(response);
    return {
      status: statusCode,
      headers,
      bytes,
      text: bytes.toString().replaceAll(token, "[token]"),
    };
  } catch (error) {
    const wasSent = outgoing?.writableEnded;
    outgoing?.destroy();
    if (isAocError(error)) throw error;
    const { message, code = "" } = error as NodeJS.ErrnoException;
    const problem = timeout.aborted
      ? `timed out after ${timeoutMs / 1000} s`
      : `failed (${message || code})`;
    const viaProxy = proxy ? ` through the proxy ${proxy.host}` : "";
    const advice =
      post && wasSent
        ? "The answer may have arrived, so the page is looked at before the next one is sent."
        : `${post ? "Nothing was sent. " : ""}Check the ${proxy ? "proxy" : "connection"}, and try again.`;
    throw new AocError(
      "SITE_UNREACHABLE",
      `The request to ${new URL(address).host}${viaProxy} ${problem}.`.replaceAll(token, "[token]"),
      { advice },
    );
  }
}

/** Resolves once a proxy has made its tunnel, and the site's certificate is trusted. */
function waitForConnection(outgoing: ClientRequest): Promise<unknown> {
  return new Promise((resolve, reject) => {
    outgoing.on("error", reject);
    outgoing.on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
      const reason = statusCode === 407 ? ", and wants a user name and a password" : "";
      if (statusCode !== 200) reject(new Error(`the proxy answered ${statusCode}${reason}`));
    });
    outgoing.on("socket", (socket) => {
      if (outgoing.protocol === "https:") socket.on("secureConnect", resolve);
      else if (socket.connecting) socket.on("connect", resolve);
      else resolve(undefined);
    });
  });
}

async function readBody(response: IncomingMessage): Promise<Buffer> {
  const bytes = await readLimited(response);
  if (bytes.length > MAX_INPUT_BYTES)
    throw new Error("the reply is too large, over the limit of 16 MB");
  const encoding = response.headers["content-encoding"] ?? "identity";
  if (encoding === "identity") return bytes;
  if (encoding !== "gzip") throw new Error("the reply is packed in a way that was not asked for");
  return (await import("node:zlib")).gunzipSync(bytes, { maxOutputLength: MAX_INPUT_BYTES });
}
