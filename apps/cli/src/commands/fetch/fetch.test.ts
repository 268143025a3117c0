import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { online, page, TOKEN } from "../../../test/stand-in.ts";

const INPUT = "inputs/2015/04.txt";

test("stores the exact bytes, once, and keeps them out of git", async () => {
  const { project, requests, aoc } = await online("  é \r\n\n");
  project.write(INPUT, "");
  expect((await aoc("fetch 2015/4")).code).toBe(0);
  expect((await aoc("fetch 2015/4", { env: { AOC_SESSION: "" } })).stdout).toContain(
    "stored already",
  );
  expect(project.read(INPUT)).toBe("  é \r\n\n");
  expect(project.read("inputs/.gitignore")).toBe("*\n");
  const headers = {
    cookie: `session=${TOKEN}`,
    "user-agent": expect.stringMatching(/^aoc-workbench\/[\d.]+ \(me@example\.org\)$/),
  };
  expect(requests).toMatchObject([{ method: "GET", url: "/2015/day/4/input", headers }]);
});

test("with no AOC_CONTACT, the contact is the repository, without its credentials", async () => {
  const { project, requests, aoc } = await online("1\n");
  project.write(
    "package.json",
    '{ "repository": { "url": "https://zoe:secret@site.invalid/aoc.git" } }',
  );
  const { code, stderr } = await aoc("fetch 2015/4", { env: { AOC_CONTACT: undefined } });
  expect(code).toBe(0);
  expect(stderr).not.toContain("AOC_CONTACT");
  expect(requests[0].headers["user-agent"]).toMatch(/ \(https:\/\/site\.invalid\/aoc\.git\)$/);
});

test("two at once download once", async () => {
  const { project, requests } = await online("1\n");
  const runs = await Promise.all([project.aoc("fetch 2015/4"), project.aoc("fetch 2015/4")]);
  for (const { code } of runs) expect(code).toBe(0);
  expect(requests).toHaveLength(1);
});

test("keeps what was pasted during the download, and even a faulty input", async () => {
  const { project, aoc } = await online((response) => {
    project.write(INPUT, "pasted");
    response.end("fetched\n");
  });
  await aoc("fetch 2015/4");
  expect(project.read(INPUT)).toBe("pasted");
  project.write(INPUT, "404 Not Found");
  expect(await aoc("fetch 2015/4")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("delete that file"),
  });
  expect(project.read(INPUT)).toBe("404 Not Found");
});

test.each([
  ["a dead token", [400, "Puzzle inputs differ by user.  Please log in."], "session token"],
  ["a server fault", [500, `Internal Server Error ${TOKEN}`], "server fault, or a malformed token"],
  [
    "a locked puzzle",
    [404, "Please don't repeatedly request this endpoint before it unlocks!"],
    "still locked",
  ],
  ["no such puzzle", [404, "404 Not Found"], "no such puzzle"],
  ["too many requests", [429, ""], "Wait a few minutes"],
  ["a network's log-in page", "<meta><form>Log in</form>\n", "HTML page"],
  [
    "half a packed body",
    (response) =>
      response
        .writeHead(200, { "content-encoding": "gzip" })
        .end(gzipSync("1\n".repeat(999)).subarray(0, -9)),
    "failed",
  ],
  ["a redirect", [302, ""], "not followed"],
  ["a page", page("[Log In]"), "HTML page"],
  ["nothing", "", "empty"],
  ["a hang", () => {}, "timed out"],
  ["a hang in the body", (response) => response.write("1"), "timed out"],
  [
    "a cut connection",
    (response) =>
      response.writeHead(200, { "content-length": 99 }).write("1\n", () => response.destroy()),
    "failed",
  ],
  [
    "a cut with no length given",
    (response) => response.socket.end("HTTP/1.0 200 OK\r\n\r\n12"),
    "cut off",
  ],
  ["an oversized reply", "1\n".repeat(9 * 2 ** 20), "limit of 16 MB"],
])("%s leaves no file", async (_, reply, message) => {
  const { project, requests, aoc } = await online(reply);
  const { code, stderr } = await aoc("fetch 2015/4", {
    env: { AOC_SITE_TIMEOUT: message === "timed out" ? "2" : "60" },
  });
  expect(code).toBe(1);
  expect(requests).toHaveLength(1);
  expect(readdirSync(project.path("inputs/2015"))).toEqual([]);
  expect(stderr).toMatch(new RegExp(`^Error: .*${message}.*\n$`));
  expect(stderr).not.toContain(TOKEN);
});

test("before the unlock it makes no request, and says how long is left", async () => {
  const { requests, aoc } = await online("1\n");
  const run = await aoc("fetch 4", { env: { TEST_NOW: "2030-12-03T02:59:30Z" } });
  expect(run).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("2030/4 unlocks in 1 d 2 h"),
  });
  expect(requests).toEqual([]);
});

test("--wait makes its one request after the unlock", async () => {
  const { project, requests, throttle } = await online("1\n");
  throttle.isOn = true;
  const running = project.start("fetch 1 --wait", { env: { TEST_NOW: "2030-12-01T04:00:00Z" } });
  await expect.poll(() => running.stderr).toContain("Waiting");
  project.skipTime(3_600_000);
  const run = await running.ended;
  expect(run.code).toBe(0);
  expect(requests).toHaveLength(1);
  expect(project.read("inputs/2030/01.txt")).toBe("1\n");
  const requestTime = Number(readFileSync(throttle.file, "utf8"));
  expect(requestTime).toBeGreaterThan(Date.parse("2030-12-01T05:00:00Z"));
});

test("across processes, a fourth request waits until the first is nine seconds old", async () => {
  const { project, requests, throttle } = await online("1\n");
  throttle.isOn = true;
  // These two stay in the window however slow the test is. A request that waited for them would
  // hang, so the first fetch also shows that a third request goes at once.
  const ahead = `${Date.now() + 500_000} ${Date.now() + 500_000}`;
  project.write("home/.cache/aoc-workbench/.keep", "");
  writeFileSync(throttle.file, ahead);
  await project.aoc("fetch 2015/1");
  expect(readFileSync(throttle.file, "utf8")).toMatch(new RegExp(`^${ahead} \\d+$`));
  const first = Date.now() - 8000;
  writeFileSync(throttle.file, `${first} ${ahead}`);
  await project.aoc("fetch 2015/2");
  expect(requests).toHaveLength(2);
  expect(Date.now()).toBeGreaterThan(first + 9000);
});

describe("the token", () => {
  test("comes from the config folder, as pasted and saved by any editor", async () => {
    const { project, requests, aoc } = await online("1\n");
    project.write(
      "home/.config/aoc-workbench/session",
      Buffer.from(`\ufeff "session=${TOKEN}"\r\n`, "utf16le"),
    );
    const run = await aoc("fetch 2015/4", {
      env: { AOC_SESSION: undefined, AOC_CONTACT: undefined },
    });
    expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining("Set AOC_CONTACT") });
    expect(requests[0].headers.cookie).toBe(`session=${TOKEN}`);
  });

  test.each([
    [undefined, "developer tools"],
    [`${TOKEN}; other=1`, "can't be a cookie"],
  ])("%s is refused before any request, and not shown", async (AOC_SESSION, message) => {
    const { requests, aoc } = await online("1\n");
    const { code, stderr } = await aoc("fetch 2015/4", { env: { AOC_SESSION } });
    expect(code).toBe(2);
    expect(requests).toEqual([]);
    expect(stderr).toContain(message);
    expect(stderr).not.toContain(TOKEN);
  });

  test("is not in a solver's environment", async () => {
    const { project, aoc } = await online();
    project.day(
      1,
      "part1: () => String(process.env.AOC_SESSION), part2: () => process.env.AOC_CONTACT",
    );
    expect((await aoc("run 2015/1 --json")).answers).toEqual(["undefined", "me@example.org"]);
  });
});

test("the tests' own guard stops a request to anything but the named stand-in", async () => {
  const { requests, aoc } = await online("1\n");
  expect((await aoc("fetch 2015/4", { env: { TEST_SITE: undefined } })).stderr).toContain(
    "blocked by the tests",
  );
  expect(requests).toEqual([]);
});

test("a folder of inputs that is made elsewhere keeps itself out of git too", async () => {
  const { project, aoc } = await online((response) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("1\n")),
  );
  await aoc("fetch 2015/4", { env: { AOC_INPUTS: "a/b" } });
  expect(project.read("a/b/.gitignore")).toBe("*\n");
  expect(project.read("a/b/2015/04.txt")).toBe("1\n");
});

test("a request goes by HTTPS_PROXY, unless NO_PROXY names the host", async () => {
  const asked = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    asked.push(url);
    socket.end("HTTP/1.1 403 No\r\n\r\n");
  });
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    proxy.close();
  });
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const site = await online();
  // The stand-in speaks no TLS, so a direct request fails too. Only the route matters here.
  const { host } = new URL(site.project.env.AOC_URL);
  const env = { AOC_URL: `https://${host}`, HTTPS_PROXY: address };

  await site.aoc("fetch 2015/4", { env: { ...env, TEST_SITE: address } });
  expect(asked).toEqual([host]);
  await site.aoc("fetch 2015/4", { env: { ...env, NO_PROXY: "127.0.0.1" } });
  expect(asked).toEqual([host]);
});
