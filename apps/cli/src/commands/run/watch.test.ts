import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { isAlive, TestProject } from "../../../test/project.ts";

/** Saves in one step, since half a save may start a round of its own. */
function save(project, name, text) {
  project.write("draft", text);
  renameSync(project.path("draft"), project.path(name));
}

test("runs again after every kind of save, and survives every kind of fault", async () => {
  const example = 'examples: [{ input: new URL("example.txt", import.meta.url), part1: 3 }]';
  const project = new TestProject()
    .day(1, `part1: solve, ${example}`, {
      above: 'import { solve } from "../../helpers/solve.ts";',
    })
    .write("packages/1/example.txt", "1 2");
  const running = project.start("run 2015/1 --watch");
  /** Waits for output that matches, and returns all that has come since the last wait. */
  async function shows(pattern) {
    await expect.poll(() => running.stdout + running.stderr).toMatch(pattern);
    const seen = running.stdout + running.stderr;
    running.stdout = "";
    running.stderr = "";
    return seen;
  }
  function solveBy(body) {
    project.write("helpers/.draft", `export const solve = (values: number[]) => { ${body} };`);
    renameSync(project.path("helpers/.draft"), project.path("helpers/solve.ts"));
  }

  await shows(/solve\.ts[\s\S]*Watching/);
  solveBy("return values[0] + values[1];");
  await shows(/✓ example 1, part 1: 3[\s\S]*No input is stored/);
  project.write("inputs/2015/01.txt", "20 22");
  await shows(/✓ example 1.*\n +Part 1 +42 /);
  project.write("packages/1/example.txt", "1 3");
  await shows(/✗ example 1, part 1: expected 3, received 4\n +Part 1 +42 /);
  solveBy("return (;");
  await shows(/solve\.ts:1:\d+[\s\S]*Watching/);
  solveBy("process.exit(3);");
  await shows(/process\.exit\(3\)[\s\S]*Watching/);

  solveBy('console.log("looping", process.pid); for (;;);');
  const pid = Number(/looping (\d+)/.exec(await shows(/looping \d+\n/))[1]);
  solveBy("return 7;");
  await shows(/Part 1 +7 /);
  expect(isAlive(pid)).toBe(false);

  running.child.kill("SIGINT");
  expect((await running.ended).code).toBe(130);
});

test("sees a data file and a change of exports, but not what the solver writes", async () => {
  const above = `
    import fs from "node:fs";
    const at = (name) => new URL(name, import.meta.url);`;
  const body = `
    fs.appendFileSync(at("log.txt"), ".");
    fs.readFileSync(at("log.txt"));
    return fs.readFileSync(at("data.csv"), "utf8");`;
  const project = new TestProject()
    .day(1, `part1: () => { ${body} }`, { above })
    .write("packages/1/data.csv", "first");
  const running = project.start("run 2015/1 --watch");
  await expect.poll(() => running.stdout).toContain("first");

  save(project, "packages/1/data.csv", "second");
  await expect.poll(() => running.stdout).toContain("second");

  const otherSource = project.read("packages/1/index.ts").replace(body, 'return "third";');
  const otherManifest = project.read("packages/1/package.json").replace("index", "other");
  project.write("packages/1/other.ts", otherSource);
  save(project, "packages/1/package.json", otherManifest);
  await expect.poll(() => running.stdout).toContain("third");
  expect(project.read("packages/1/log.txt")).toBe("..");
});

test("runs a script again when the input that it reads changes", async () => {
  const project = new TestProject()
    .write("a.cjs", 'console.log(require("fs").readFileSync("mine.txt", "utf8"));')
    .write("mine.txt", "first");
  const running = project.start("run a.cjs --watch");
  await expect.poll(() => running.stderr).toContain("first");
  project.write("mine.txt", "second");
  await expect.poll(() => running.stderr).toContain("second");
});

test("outlives the removal of the cache, and of a helper behind an alias", async () => {
  const project = new TestProject().writeAll({
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
    "a.ts": 'export { part1 } from "@/b";',
    "lib/b.ts": "export const part1 = () => 111;",
  });
  const running = project.start("run a.ts --text x --watch");
  await expect.poll(() => running.stdout).toContain("111 ");
  // A rename takes one step, where a removal would race with the rebuild that it starts.
  for (const folder of ["lib", "node_modules"]) {
    renameSync(project.path(folder), project.path(`old-${folder}`));
  }
  await expect.poll(() => running.stderr).toContain("leads to no file");
  project.write("lib/b/index.ts", "export const part1 = () => 222;");
  await expect.poll(() => running.stdout).toContain("222 ");
});

test.each(["execFileSync(...command)", "await once(spawn(...command), 'exit')"])(
  "doesn't run again for a file that %s rewrites, but does for a save of it",
  async (statement) => {
    const project = new TestProject().writeAll({
      "made.mjs": "",
      data: "",
      "a.mjs": `
        import { execFileSync, spawn } from "node:child_process";
        import { once } from "node:events";
        import fs from "node:fs";
        const code = "for (const name of ['data', 'made.mjs', 'log']) fs.appendFileSync(name, ';')";
        const command = [process.execPath, ["-e", code]];
        export async function part1(text) {
          const before = fs.readFileSync("data", "utf8");
          ${statement};
          await import("./made.mjs");
          return "<" + before + ">";
        }`,
    });
    const running = project.start("run a.mjs --text x --watch");
    await expect.poll(() => running.stderr).toContain("Watching");
    expect(running.stdout).toContain("<>");
    expect(project.read("log")).toBe(";");
    project.write("data", "saved");
    await expect.poll(() => running.stdout).toContain("<saved>");
  },
);

test("runs again when a helper is saved while a child process runs", async () => {
  const project = new TestProject().writeAll({
    "helper.js": "exports.wait = true;",
    "a.js": `
      const { wait } = require("./helper");
      const script = "console.log('waiting'); setInterval(() => {}, 99)";
      exports.part1 = () => {
        if (!wait) return 4321;
        const { execFileSync } = require("child_process");
        execFileSync(process.execPath, ["-e", script], { stdio: "inherit" });
      };`,
  });
  const running = project.start("run a.js --text x --watch");
  await expect.poll(() => running.stderr).toContain("waiting");
  project.write("helper.js", "exports.wait = false;");
  await expect.poll(() => running.stdout).toContain("4321");
});
