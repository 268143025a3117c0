/** A loopback server that stands in for the site. */
import { rmSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { TestProject } from "./project.ts";

export const TOKEN = "53616c7465645f5f0123456789abcdef";

interface SeenRequest {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A body with the status 200, a status and a body, or a function that answers by itself. */
type Reply = string | [status: number, body: string] | ((response: ServerResponse) => void);

/** Returns a page in the site's layout, with one article for each part. */
export function page(...parts: string[]): string {
  const articles = parts.map((part) => `<article>${part}</article>`).join("");
  return `<!DOCTYPE html><html><body><nav>Menu</nav><main>${articles}</main></body></html>`;
}

/** Returns a project whose site gives these replies in turn, and then repeats the last. */
export async function online(...replies: Reply[]) {
  const requests: SeenRequest[] = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const reply = replies[requests.length] ?? replies.at(-1)!;
    requests.push({ method: request.method!, url: request.url!, headers: request.headers, body });
    if (!throttle.isOn) rmSync(throttle.file, { force: true });
    sendReply(reply, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());

  const { port } = server.address() as AddressInfo;
  const address = `http://127.0.0.1:${port}`;
  const project = new TestProject();
  Object.assign(project.env, {
    AOC_URL: address,
    TEST_SITE: address,
    AOC_SESSION: TOKEN,
    AOC_CONTACT: "me@example.org",
  });
  /** While the throttle is off, each request deletes its file, so that the next needn't wait. */
  const throttle = {
    isOn: false,
    file: project.path(`home/.cache/aoc-workbench/last-request-127.0.0.1-${port}`),
  };
  const aoc: TestProject["aoc"] = (args, options) => project.aoc(args, options);
  return { project, requests, aoc, throttle };
}

function sendReply(reply: Reply, response: ServerResponse): void {
  if (typeof reply === "function") {
    reply(response);
    return;
  }
  const [status, text] = typeof reply === "string" ? [200, reply] : reply;
  const headers = status === 302 ? { location: "/elsewhere" } : {};
  response.writeHead(status, headers).end(text);
}
