import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { BaseProject } from "../../../tooling/test/project.ts";
import { withLock } from "./lock.ts";

test("holders take turns, and leave nothing behind", async () => {
  const folder = new BaseProject();
  let count = 0;
  const addOne = async () => {
    count = 1 + (await sleep(1, count));
  };
  await Promise.all([1, 2, 3, 4].map(() => withLock(folder.path("a/file"), addOne)));
  expect([count, readdirSync(folder.path("a"))]).toEqual([4, []]);
});

test("a dead holder's lock is taken over without a wait, and its draft removed", async () => {
  const { pid } = spawnSync(process.execPath, ["-v"]);
  const folder = new BaseProject().write(`a/file.lock/${pid}-0`, "").write(`a/file.${pid}.tmp`, "half");
  let isHeld = false;
  const done = withLock(folder.path("a/file"), () => (isHeld = true));
  expect(isHeld).toBe(true);
  await done;
  expect(readdirSync(folder.path("a"))).toEqual([]);
});
