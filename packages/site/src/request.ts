import { AocError } from "@aoc-workbench/core/host";
import type { Settings } from "./settings.ts";
import { bookTurn } from "./throttle.ts";

const MAX_REPLY_BYTES = 16 * 2 ** 20;

export interface Reply {
  readonly status: number;
  readonly bytes: Buffer;
  /** The body as text, with the token blotted out in case it is echoed. */
  readonly text: string;
  /** Whether the reply said where it ends, so that a cut would have been noticed. */
  readonly isDelimited: boolean;
}

/** One throttled request, which follows no redirect and is never retried. A `form` makes it a POST. */
export async function request(settings: Settings, path: string, form?: URLSearchParams): Promise<Reply> {
  const { address, token, userAgent, timeoutMs } = settings;
  // Made before booking, because the first use of `fetch`'s classes loads them, which would shorten the gap.
  const headers = new Headers({ cookie: `session=${token}`, "user-agent": userAgent });
  const turn = await bookTurn(settings);
  await new Promise((resolve) => setTimeout(resolve, Math.max(0, turn - Date.now())));

  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetch(address + path, {
      headers,
      signal,
      redirect: "manual",
      ...(form && { method: "POST", body: form }),
    });
    const bytes = await readBody(response);
    const isDelimited = response.headers.has("content-length") || response.headers.has("transfer-encoding");
    return {
      status: response.status,
      bytes,
      text: bytes.toString().replaceAll(token, "[token]"),
      isDelimited,
    };
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    const fault = signal.aborted
      ? `timed out after ${timeoutMs / 1000} s`
      : `failed (${cause?.message || cause?.code || message})`;
    const advice = form
      ? "The answer may have arrived, and is not sent again. See with aoc read before you resubmit."
      : "Check the connection, and try again.";
    throw new AocError(
      "SITE_UNREACHABLE",
      `The request to ${new URL(address).host} ${fault}. ${advice}`.replaceAll(token, "[token]"),
    );
  }
}

async function readBody({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new Error("the reply is too large, over the limit of 16 MB");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
