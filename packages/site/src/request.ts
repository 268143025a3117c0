import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { AocError } from "@aoc-workbench/core/host";
import type { Settings } from "./settings.ts";
import { bookTurn } from "./throttle.ts";

const MAX_REPLY_BYTES = 16 * 2 ** 20;
/** Faults that come before anything is sent. */
const NOT_CONNECTED = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:NET|HOST)UNREACH)$|CERT/;

export interface Reply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly bytes: Buffer;
  /** The body as text, with the token blotted out in case it is echoed. */
  readonly text: string;
}

export interface Post {
  readonly form: URLSearchParams;
  /** Told `true` just before the form leaves, and `false` if it is then sure that the site didn't take it. */
  readonly mayHaveArrived: (may: boolean) => void;
}

/** One throttled request, which follows no redirect and is never retried. */
export async function request(settings: Settings, path: string, post?: Post): Promise<Reply> {
  const { address, token, userAgent, timeoutMs } = settings;
  // Not `fetch`, which takes half a gzip body for a whole one. Loaded before booking, or it would shorten the gap.
  const client = await (address.startsWith("https:") ? import("node:https") : import("node:http"));
  const proxy = (await import("proxy-from-env")).getProxyForUrl(address);
  const turn = await bookTurn(settings);
  await new Promise((resolve) => setTimeout(resolve, Math.max(0, turn - Date.now())));

  post?.mayHaveArrived(true);
  const signal = AbortSignal.timeout(timeoutMs);
  const sent = { cookie: `session=${token}`, "user-agent": userAgent, "accept-encoding": "gzip" };
  try {
    const options = {
      agent: proxy ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { signal }) : false,
      signal,
      method: post ? "POST" : "GET",
      headers: post ? { ...sent, "content-type": "application/x-www-form-urlencoded" } : sent,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      client
        .request(address + path, options, resolve)
        .on("error", reject)
        .end(post?.form.toString());
    });
    const { statusCode = 0, headers } = response;
    const bytes = await unpacked(await readBody(response), headers["content-encoding"]);
    return { status: statusCode, headers, bytes, text: bytes.toString().replaceAll(token, "[token]") };
  } catch (error) {
    const { message, code = "" } = error as NodeJS.ErrnoException;
    const mayHaveArrived = post !== undefined && !NOT_CONNECTED.test(code);
    post?.mayHaveArrived(mayHaveArrived);
    const fault = signal.aborted ? `timed out after ${timeoutMs / 1000} s` : `failed (${message || code})`;
    const advice = mayHaveArrived
      ? "The answer may have arrived. The next aoc submit looks at the page first."
      : "Check the connection, and try again.";
    throw new AocError(
      "SITE_UNREACHABLE",
      `The request to ${new URL(address).host} ${fault}.`.replaceAll(token, "[token]"),
      { advice },
    );
  }
}

async function readBody(body: IncomingMessage): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new Error("the reply is too large, over the limit of 16 MB");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function unpacked(bytes: Buffer, encoding: unknown = "identity"): Promise<Buffer> {
  if (encoding === "identity") return bytes;
  if (encoding !== "gzip") throw new Error("the reply is packed in a way that was not asked for");
  return (await import("node:zlib")).gunzipSync(bytes, { maxOutputLength: MAX_REPLY_BYTES });
}
