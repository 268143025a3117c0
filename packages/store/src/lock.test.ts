import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { BaseProject } from "../../../tooling/test/project.ts";
import { withLock } from "./lock.ts";

test("holders take turns, and leave nothing behind", async () => {
  const folder = new BaseProject();
  let count = 0;
  const addOne = async () => {
    count = 1 + (await sleep(1, count));
  };
  await Promise.all([1, 2, 3, 4].map(() => withLock(folder.path("a/file"), () => {}, addOne)));
  expect([count, readdirSync(folder.path("a"))]).toEqual([4, []]);
});

test("a dead holder's lock is taken over without a wait, and its draft removed", async () => {
  const { pid } = spawnSync(process.execPath, ["-v"]);
  const folder = new BaseProject().write(`a/file.lock/${pid}-0`, "").write(`a/file.${pid}.tmp`, "half");
  let isHeld = false;
  const done = withLock(
    folder.path("a/file"),
    () => {},
    () => (isHeld = true),
  );
  expect(isHeld).toBe(true);
  await done;
  expect(readdirSync(folder.path("a"))).toEqual([]);
});

test("a wait is explained once, and an endless one is given up", async () => {
  const folder = new BaseProject().write(`file.lock/${process.ppid}-0`, "");
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [onWait, work] = [vi.fn(), vi.fn()];
  const cause = `Process ${process.ppid} holds the lock ${folder.path("file.lock")}.`;
  const failure = withLock(folder.path("file"), onWait, work).catch((error) => error);
  await vi.advanceTimersByTimeAsync(900);
  expect(onWait).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(900);
  expect(onWait.mock.calls).toEqual([[expect.stringContaining(cause)]]);
  vi.setSystemTime(Date.now() + 120_000);
  await vi.advanceTimersByTimeAsync(200);
  expect(await failure).toMatchObject({ code: "BUSY", message: expect.stringContaining(cause) });
  expect(work).not.toHaveBeenCalled();
});

test("the lock is taken although leaving holders keep removing its folder", async () => {
  const folder = new BaseProject();
  const remove =
    "console.log(); for (;;) try { fs.rmdirSync(process.argv[1]); } catch { for (let n = 1e4 * Math.random(); n > 0; n--); }";
  const remover = spawn(process.execPath, ["-e", remove, folder.path("file.lock")]);
  onTestFinished(() => void remover.kill());
  await once(remover.stdout, "data");
  let held = 0;
  for (let tries = 0; tries < 500; tries++)
    await withLock(
      folder.path("file"),
      () => {},
      () => held++,
    );
  expect(held).toBe(500);
});
