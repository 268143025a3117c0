import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { online, page, TOKEN } from "../../../test/stand-in.ts";

const RECORD = "inputs/2015/01.answers.json";
const RIGHT = page("<p>That's the <em>right\n answer</em>!</p>");
/** With an entry for each part, `submit` fetches no page. */
const NO_EXAMPLES = JSON.stringify({
  version: 1,
  examples: [1, 2].map((part) => ({ part, input: "", answer: null })),
});
const wrong = (more) => page(`<p>That's not the right answer${more}</p>`);
const recordOf = (project) =>
  project.has(RECORD) ? JSON.parse(project.read(RECORD)) : { submissions: [] };

/** Returns a project whose part 1 gives 42 on the stored input. */
async function solvable(...replies) {
  const site = await online(...replies);
  site.project
    .day(1, "part1: sum, part2: todo")
    .write("inputs/2015/01.txt", "20 22\n")
    .write("inputs/2015/01.examples.json", NO_EXAMPLES);
  return site;
}

test("sends the solver's answer for the stored input, which check then expects", async () => {
  const { project, requests, aoc } = await solvable(RIGHT);
  expect((await aoc("submit 2015/1 --part 1")).code).toBe(0);
  expect(requests).toMatchObject([
    { method: "POST", url: "/2015/day/1/answer", body: "level=1&answer=42" },
  ]);
  expect(requests[0].headers["content-type"]).toContain("x-www-form-urlencoded");
  expect((await aoc("check 2015/1")).code).toBe(0);
  project.day(1, "part1: () => 43");
  expect(await aoc("check 2015/1")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("expected 42, received 43"),
  });
});

test("--answer needs neither plugin nor input, and stays text", async () => {
  const { requests, aoc } = await online(RIGHT);
  expect((await aoc("submit 2015/1 --part 2 --answer 007,a=b&level=1")).code).toBe(0);
  expect([...new URLSearchParams(requests[0].body)]).toEqual([
    ["level", "2"],
    ["answer", "007,a=b&level=1"],
  ]);
});

// A row has the name, the reply, the exit code, the recorded verdicts and the message.
test.each([
  ["the last star", page("You've finished every puzzle"), 0, ["right"], "right answer"],
  ["a wrong answer", wrong(". Please wait one minute."), 1, ["wrong"], "Wait 1 min"],
  [
    "too high",
    wrong("; your answer is too high; please wait 15 minutes"),
    1,
    ["too-high"],
    "Wait 15 min",
  ],
  ["too low", wrong("; your answer is too low."), 1, ["too-low"], "too low"],
  [
    "someone else's",
    wrong(". Curiously, it's the right answer for someone else."),
    1,
    ["wrong"],
    "someone else",
  ],
  [
    "too soon",
    page("You gave an answer too recently. You have 3m 30s left to wait."),
    1,
    [],
    "Wait 3 min 30 s",
  ],
  [
    "the wrong level",
    page("You don't seem to be solving the right level."),
    1,
    [],
    "already solved, or still locked",
  ],
  ["unknown wording", page(`<b>Odd</b>\x1b[2J ${TOKEN}`), 1, [], "Odd[2J [token]"],
  ["a dead token", [302, ""], 1, [], "session token"],
  ["a server fault", [500, ""], 1, [], "may have been graded"],
  ["a hang", () => {}, 1, [], "may have arrived"],
  ["a cut connection", (response) => response.destroy(), 1, [], "may have arrived"],
  ["an oversized reply", "x".repeat(17 * 2 ** 20), 1, [], "limit of 16 MB"],
])(
  "%s is sent once, and recorded only if it was graded",
  async (name, reply, code, verdicts, message) => {
    const { project, requests, aoc } = await online(reply);
    const run = await aoc("submit 2015/1 --part 1 --answer 5", {
      env: { AOC_SITE_TIMEOUT: name === "a hang" ? "2" : "60" },
    });
    expect(run.code).toBe(code);
    expect(requests).toHaveLength(1);
    expect(run.stdout + run.stderr).toContain(message);
    expect(recordOf(project).submissions.map(({ verdict }) => verdict)).toEqual(verdicts);
  },
);

test("guards refuse an answer that is ruled out or too early, and --force sends it", async () => {
  const { requests, aoc } = await online(
    wrong("; your answer is too high. Please wait 5 minutes."),
    RIGHT,
  );
  const submit = (answer, env) => aoc(`submit 2015/1 --part 1 --answer ${answer}`, { env });
  const later = { TEST_NOW: new Date(Date.now() + 3_600_000).toISOString() };
  await submit(50);
  expect(await submit(51, later)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("must be too high"),
  });
  expect((await submit(49)).stderr).toContain("locked out");
  expect(requests).toHaveLength(1);
  expect((await submit(49, later)).code).toBe(0);
  expect((await submit(48, later)).stderr).toContain("already solved, with the answer 49");
  expect((await submit("48 --force")).code).toBe(0);
  expect(requests).toHaveLength(3);
});

test("an answer that came too soon may be sent again after the wait", async () => {
  const { aoc } = await solvable(
    page("You gave an answer too recently. You have 9m 16s left to wait."),
    RIGHT,
  );
  await aoc("submit 2015/1 --part 1");
  expect((await aoc("submit 2015/1 --part 1")).stderr).toContain("locked out");
  const env = { TEST_NOW: new Date(Date.now() + 3_600_000).toISOString() };
  expect((await aoc("submit 2015/1 --part 1", { env })).code).toBe(0);
});

test("an example, --param, a todo, a locked day or a damaged record sends nothing", async () => {
  const { project, requests, aoc } = await solvable(RIGHT);
  project.day(2, "part1: sum");
  expect((await aoc("submit 2015/2 --part 1")).stderr).toContain("an example is never submitted");
  expect((await aoc("submit 2015/1 --part 1 --param n=1")).stderr).toContain("Unknown flag");
  expect((await aoc("submit 2015/1 --part 2")).stderr).toContain("not solved yet");
  expect((await aoc("submit 2999/1 --part 1 --answer 1")).stderr).toContain("unlocks in");
  project.write(RECORD, "{");
  expect((await aoc("submit 2015/1 --part 1 --force")).stderr).toContain("damaged");
  expect(requests).toEqual([]);
  expect(project.read(RECORD)).toBe("{");
});

test("commands at once lose no record, and send no answer twice", async () => {
  const { project, requests } = await online(wrong("."));
  await Promise.all(
    ["a", "b", "a"].map((answer) => project.aoc(`submit 2015/1 --part 1 --answer ${answer}`)),
  );
  const recorded = recordOf(project).submissions.map(({ answer }) => answer);
  expect(recorded.sort()).toEqual(["a", "b"]);
  expect(requests).toHaveLength(2);
});

test("a submission is recorded first, so after a kill the next one checks the page", async () => {
  const title = page("<h2>--- Day 1: Socks ---</h2>");
  const solved = title.replace(
    "</article>",
    "</article><p>Your puzzle answer was <code>42</code>.</p>",
  );
  const { project, requests, aoc } = await solvable(
    () => running.child.kill("SIGKILL"),
    title,
    solved,
  );
  const running = project.start("submit 2015/1");
  await running.ended;
  expect(recordOf(project).pending).toMatchObject({
    part: 1,
    answer: "42",
    inputHash: expect.stringContaining("sha256:"),
  });

  expect(await aoc("submit 2015/1")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("shows the part unsolved"),
  });
  expect(await aoc("submit 2015/1")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("was accepted"),
  });
  expect(requests.map(({ method }) => method)).toEqual(["POST", "GET", "GET"]);
  expect(recordOf(project)).toEqual({
    version: 1,
    answers: { 1: expect.anything() },
    submissions: [expect.objectContaining({ verdict: "right" })],
  });
  expect(readdirSync(project.path("inputs/2015"))).toEqual([
    "01.answers.json",
    "01.examples.json",
    "01.html",
    "01.txt",
  ]);
});

test("run marks a wrong answer, and check won't record it, until the input changes", async () => {
  const { project, aoc } = await solvable(wrong("; your answer is too low."));
  await aoc("submit 2015/1 --answer 50");
  expect(await aoc("run 2015/1")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("must be too low, since 50 was"),
  });
  expect((await aoc("check 2015/1 --record --force")).code).toBe(1);
  expect(recordOf(project).answers).toEqual({});
  project.write("inputs/2015/01.txt", "1 2");
  expect(await aoc("submit 2015/1")).toMatchObject({
    stdout: expect.stringContaining("Sending 3 to 2015/1 part 1"),
    stderr: expect.stringContaining("another input"),
  });
});

test("with no --part it takes the first unsolved one, and a warning holds it back", async () => {
  const { project, requests, aoc } = await solvable(RIGHT);
  project.day(1, 'part1: sum, part2: sum, examples: [{ input: "42", part1: 42 }]');
  expect((await aoc("submit 2015/1")).stderr).toContain("also the example's answer");
  expect((await aoc("submit 2015/1 --part 1")).code).toBe(1);
  expect((await aoc("submit 2015/1 --answer 0")).stderr).toContain("0 is hardly ever the answer");
  expect((await aoc("submit 2015/1 --force")).code).toBe(0);
  expect((await aoc("submit 2015/1")).stderr).toContain("also the answer to part 1");
  expect((await aoc(["submit", "2015/1", "--force", "--answer", "4\x1b2"])).stderr).toContain(
    "control character",
  );
  expect(requests).toHaveLength(1);
});

test("a picture is sent and checked as its letters, and the last star is claimed", async () => {
  const { project, requests, aoc } = await online(RIGHT);
  const picture = `${"█\n".repeat(5)}████`;
  project
    .day(25, `part1: () => ${JSON.stringify(picture)}`)
    .write("inputs/2015/25.txt", "1")
    .write("inputs/2015/25.examples.json", NO_EXAMPLES);
  expect((await aoc("submit 2015/25")).code).toBe(0);
  expect((await aoc("submit 2015/25")).code).toBe(0);
  expect(requests.map(({ body }) => body)).toEqual(["level=1&answer=L", "level=2&answer=0"]);
  expect((await aoc("check 2015/25 --json")).json.results.at(-1)).toMatchObject({
    status: "passed",
    received: picture,
    letters: "L",
  });
  expect((await aoc("list 2015 --markdown")).stdout).toContain(
    "| [2015/25](packages/25) | Fixture 25 | ★★ |",
  );
});

test("a claim of the last star that is turned down names the missing stars", async () => {
  const { aoc } = await online(page("You don't seem to be solving the right level."));
  expect(await aoc("submit 2015/25 --part 2")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("needs every other star"),
  });
});

test("a missing page holds nothing up, and an answer of the wrong type is shown", async () => {
  const { project, aoc } = await online([503, ""], RIGHT);
  project.day(1, "part1: sum").write("inputs/2015/01.txt", "20 22");
  expect(await aoc("submit 2015/1")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("example can't be tried"),
  });
  project.day(1, "part1: (rows) => rows");
  expect((await aoc("run 2015/1")).stderr).toContain("an array: [ 20, 22 ]");
});
