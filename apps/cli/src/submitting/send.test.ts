import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { online, page } from "../../test/stand-in.ts";

const RECORD = "inputs/2015/01.answers.json";
const TITLE = page("<h2>--- Day 1: Socks ---</h2>");
const submit = (answer) => `submit 2015/1 --part 1 --answer ${answer}`;
const saying = (line) => (socket) => socket.write(`HTTP/1.1 ${line}\r\nContent-Length: 0\r\n\r\n`);

// A row has the name, the start of the proxy's address (none for no proxy), what the server does
// with a connection, and the error.
test.each([
  ["a proxy's 503", "http://", saying("503 No"), /proxy answered 503/],
  ["a proxy's 407, where it is named without a scheme", "", saying("407 No"), /proxy answered 407/],
  ["a proxy that hangs", "http://me:secret@", () => {}, /through the proxy .* timed out/],
  ["a tunnel that leads to no site", "http://", saying("200 OK"), /failed/],
  ["a SOCKS proxy", "socks5://me:secret@", () => {}, /SOCKS/],
  ["a handshake that hangs", undefined, () => {}, /timed out.*Nothing was sent/],
  ["a handshake that fails", undefined, (socket) => socket.end("no"), /failed.*Nothing was sent/s],
])("after %s, the answer counts as not sent", async (_, scheme, respond, message) => {
  const server = createServer((socket) =>
    socket.on("error", () => {}).on("data", () => respond(socket)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
  });
  const at = `127.0.0.1:${server.address().port}`;
  const { project, aoc } = await online();
  const { stderr } = await aoc(submit(77), {
    env: {
      AOC_URL: `https://${at}`,
      HTTPS_PROXY: scheme === undefined ? undefined : scheme + at,
      TEST_SITE: `http://${at}`,
      AOC_SITE_TIMEOUT: message.source.includes("timed out") ? "0.5" : "60",
    },
  });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/token|secret|may have arrived/);
  expect(project.has(RECORD)).toBe(false);
});

test("every lost submission is remembered, until the page settles it", async () => {
  let shown = TITLE;
  const { project, requests, aoc } = await online((response) => {
    if (requests.at(-1).method === "GET") return response.end(shown);
    return response.destroy();
  });
  const lost = (answer) => ({ part: 1, answer, at: "2015-12-01T05:10:00.000Z" });
  const record = () => JSON.parse(project.read(RECORD));
  project.write(
    RECORD,
    JSON.stringify({
      version: 1,
      answers: {},
      submissions: [],
      pending: lost("500"),
      earlierPending: [lost("400")],
    }),
  );

  await aoc(submit(600));
  expect(record()).toMatchObject({
    pending: { answer: "600" },
    earlierPending: [lost("400"), lost("500")],
  });
  expect((await aoc(submit(400))).stderr).toContain("400 was sent before");
  shown = TITLE.replace("</article>", "</article><p>Your puzzle answer was <code>500</code>.</p>");
  expect((await aoc(submit(700))).stdout).toMatch(/500.*it is the right answer/);
  expect(Object.keys(record())).toEqual(["version", "answers", "submissions"]);
  const posts = requests.filter(({ method }) => method === "POST");
  expect(posts.map(({ body }) => body)).toEqual(["level=1&answer=600"]);
});
