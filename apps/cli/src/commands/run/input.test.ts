import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";

const echo = () => new TestProject().day(1, "parse: (text) => text, part1: (text) => text");

test("files, standard input, stored inputs and --text are read alike", async () => {
  const typed = "  #\r\n# \r\r\n";
  const utf16 = Buffer.from(`\ufeff${typed}`, "utf16le");
  const project = echo().write("in.txt", utf16).write("inputs/2015/01.txt", `\ufeff${typed}`);
  const flags = {
    file: ["--input", "in.txt"],
    stdin: ["--input", "-"],
    text: ["--text", typed],
    stored: [],
  };
  for (const [input, words] of Object.entries(flags)) {
    const { json } = await project.aoc(["run", "2015/1", "--json", ...words], { stdin: utf16 });
    expect(json.results).toMatchObject([{ input, answer: "  #\n# " }]);
  }
});

test("an empty stored input counts as absent, and AOC_INPUTS moves the store", async () => {
  const project = echo().write("inputs/2015/01.txt", " \n").write("elsewhere/2015/01.txt", "moved");
  expect((await project.aoc("run 2015/1 --json")).answers).toEqual(["1 2 3"]);
  const env = { AOC_INPUTS: "elsewhere" };
  expect((await project.aoc("run 2015/1 --json", { env })).answers).toEqual(["moved"]);
});

test("paths are relative to where the user stands, also in a package script", async () => {
  const project = echo().write("in.txt", "root").write("deep/in.txt", "deep");
  const answers = async (options) =>
    (await project.aoc("run 2015/1 --input in.txt --json", options)).answers;
  const script = { INIT_CWD: project.path("deep"), npm_package_json: project.path("package.json") };
  expect(await answers({ cwd: "deep" })).toEqual(["deep"]);
  expect(await answers({ env: script })).toEqual(["deep"]);
  const otherPackage = { ...script, npm_package_json: "/some/other/package.json" };
  expect(await answers({ env: otherPackage })).toEqual(["root"]);
});

test.each([
  ["missing.txt", "no such file"],
  ["packages", "a folder"],
  ["empty.txt", "empty"],
  ["binary.txt", "binary"],
  ["page.txt", "error page"],
])("--input %s is refused", async (file, cause) => {
  const project = echo()
    .write("empty.txt", "\n")
    .write("binary.txt", Buffer.from([0x1f, 0x8b, 8, 0]))
    .write("page.txt", "404 Not Found");
  const { code, stderr } = await project.aoc(`run 2015/1 --input ${file}`);
  expect(code).toBe(2);
  expect(stderr).toMatch(new RegExp(`^Error: ${file}: .*${cause}.*\n$`));
});

test("an endless pipe is refused", async () => {
  const running = echo().start("run 2015/1 --input -");
  const endless = new Readable({ read: () => endless.push("1,".repeat(50_000)) });
  endless.pipe(running.child.stdin);
  expect(await running.ended).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("limit of 16 MB"),
  });
  endless.destroy();
});

test("a parser's refusal and its notes are shown once for both parts", async () => {
  const run = await new TestProject().aoc(["run", "2024/11", "--text", "My input\n12 x6"]);
  expect(run.code).toBe(2);
  expect(run.stderr).toMatch(
    /^Skipped line 1.*\nError: --text: At line 2, column 4: "x6".*\n {2}12 x6\n {5}\^\n$/,
  );
});
