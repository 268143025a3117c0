import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { isPresent } from "./paths.ts";

const FOLDER_COUNT = 2000;
const MAX_TRIES = 200_000;

/** A worker's source. It makes the folders 0, 1, 2 and so on, and counts them in `made`. */
const MAKE_FOLDERS = `
  const { root, made } = require("worker_threads").workerData;
  for (let n = 0; n < ${FOLDER_COUNT}; n++) {
    require("fs").mkdirSync(root + "/" + n);
    Atomics.store(made, 0, n + 1);
  }
`;

test("a folder that another command makes meanwhile is not taken for a dangling link", async () => {
  const root = mkdtempSync(join(tmpdir(), "aoc-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const made = new Int32Array(new SharedArrayBuffer(4));
  const maker = new Worker(MAKE_FOLDERS, { eval: true, workerData: { root, made } });
  const exited = once(maker, "exit");
  await once(maker, "online");
  let mistakes = 0;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const nextFolder = Atomics.load(made, 0);
    if (nextFolder === FOLDER_COUNT) break;
    if (isPresent(join(root, `${nextFolder}`, "absent"))) mistakes++;
  }
  await exited;
  expect(mistakes).toBe(0);
});
