/** A loopback server that stands in for the site. */
import { rmSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { TestProject } from "./project.ts";

export const TOKEN = "53616c7465645f5f0123456789abcdef";

interface Seen {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
}

type Reply = string | [status: number, body: string] | ((response: ServerResponse) => void);

export function page(...articles: string[]): string {
  return `<!DOCTYPE html><html><body><nav>Menu</nav><main>${articles.map((each) => `<article>${each}</article>`).join("")}</main></body></html>`;
}

/** Returns a project whose site gives these replies in turn, and then repeats the last. */
export async function online(...replies: Reply[]) {
  const requests: Seen[] = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const reply = replies[requests.length] ?? replies.at(-1)!;
    requests.push({ method: request.method!, url: request.url!, headers: request.headers, body });
    if (!throttle.isOn) rmSync(throttle.file, { force: true });
    if (typeof reply === "function") return reply(response);
    const [status, text] = typeof reply === "string" ? [200, reply] : reply;
    response.writeHead(status, status === 302 ? { location: "/elsewhere" } : {}).end(text);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());

  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const project = new TestProject();
  Object.assign(project.env, {
    AOC_URL: address,
    TEST_SITE: address,
    AOC_SESSION: TOKEN,
    AOC_CONTACT: "me@example.org",
  });
  /** Unless a test turns it on, each request is forgotten as it arrives, so that the next need not wait for its turn. */
  const throttle = {
    isOn: false,
    file: project.path(
      `home/.cache/aoc-workbench/last-request-${new URL(address).host.replace(":", "-")}`,
    ),
  };
  const aoc: TestProject["aoc"] = (args, options) => project.aoc(args, options);
  return { project, requests, aoc, throttle };
}
