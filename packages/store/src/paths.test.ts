import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { isPresent } from "./paths.ts";

test("a folder that another command makes meanwhile is not taken for a dangling link", async () => {
  const root = mkdtempSync(join(tmpdir(), "aoc-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const made = new Int32Array(new SharedArrayBuffer(4));
  const maker = new Worker(
    `const { root, made } = require("worker_threads").workerData;
    for (let n = 0; n < 2000; Atomics.store(made, 0, ++n)) require("fs").mkdirSync(root + "/" + n);`,
    { eval: true, workerData: { root, made } },
  );
  const exited = once(maker, "exit");
  await once(maker, "online");
  let mistakes = 0;
  for (let n = 0, tries = 0; n < 2000 && tries < 200_000; n = Atomics.load(made, 0), tries++)
    if (isPresent(join(root, `${n}`, "absent"))) mistakes++;
  await exited;
  expect(mistakes).toBe(0);
});
