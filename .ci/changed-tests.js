// Usage: changed-tests.js LABEL BEFORE AFTER. Compares two outputs of `turbo run test --dry=json`,
// and prints the packages whose tests would run again. A dry run has no hash for a task that
// depends on a just-in-time input, so this compares what goes into the hash.
import { readFileSync } from "node:fs";

const [label, ...files] = process.argv.slice(2);
const [before, after] = files.map((file) => JSON.parse(readFileSync(file, "utf8")));

function inputsOf(run, id) {
  const { hash, inputs, dependencies } = run.tasks.find(({ taskId }) => taskId === id);
  return [hash, inputs, dependencies.map((each) => inputsOf(run, each))];
}

const fingerprint = (run, id) => JSON.stringify([run.globalCacheInputs, inputsOf(run, id)]);
const changed = after.tasks
  .filter(
    ({ task, taskId }) =>
      task === "test" && fingerprint(before, taskId) !== fingerprint(after, taskId),
  )
  .map((task) => task.package.replace("@aoc-workbench/", ""));
console.log(`${label}: ${changed.sort().join(" ") || "none"}`);
