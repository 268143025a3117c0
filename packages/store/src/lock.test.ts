import { spawnSync } from "node:child_process";
import fs, { readdirSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { BaseProject } from "../../../tooling/test/project.ts";
import { withLock } from "./lock.ts";

test("holders take turns, and leave nothing behind", async () => {
  const folder = new BaseProject();
  let count = 0;
  const addOne = async () => {
    const countBefore = count;
    await sleep(1);
    count = countBefore + 1;
  };
  await Promise.all([1, 2, 3, 4].map(() => withLock(folder.path("a/file"), () => {}, addOne)));
  expect(count).toBe(4);
  expect(readdirSync(folder.path("a"))).toEqual([]);
});

test("a dead holder's lock is taken over at once, and its temporary file removed", async () => {
  const { pid } = spawnSync(process.execPath, ["-v"]);
  const folder = new BaseProject()
    .write(`a/file.lock/${pid}-0`, "")
    .write(`a/file.${pid}.tmp`, "half");
  const work = vi.fn();
  const done = withLock(folder.path("a/file"), vi.fn(), work);
  expect(work).toHaveBeenCalled();
  await done;
  expect(readdirSync(folder.path("a"))).toEqual([]);
});

test("a dead holder's ticket alone is cleared away too, in a folder with any letters", async () => {
  const { pid } = spawnSync(process.execPath, ["-v"]);
  const folder = new BaseProject().write(`Zoë/file.lock/${pid}-0`, "");
  expect(await withLock(folder.path("Zoë/file"), vi.fn(), () => "held")).toBe("held");
  expect(readdirSync(folder.path("Zoë"))).toEqual([]);
});

test("a wait is explained once, and an endless one is given up", async () => {
  const folder = new BaseProject().write(`file.lock/${process.ppid}-0`, "");
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const onWait = vi.fn();
  const work = vi.fn();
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

test.each([
  // Node's recursive `mkdirSync` looks at the folder after making it, and throws if it has gone.
  ["while it is made", (path) => fs.statSync(path)],
  ["just after it is made", () => {}],
])("the lock is taken although a leaving holder removes its folder %s", async (_, endOfMkdir) => {
  const folder = new BaseProject();
  const mkdir = vi.spyOn(fs, "mkdirSync").mockImplementationOnce(endOfMkdir);
  syncBuiltinESMExports();
  onTestFinished(() => {
    mkdir.mockRestore();
    syncBuiltinESMExports();
  });
  expect(await withLock(folder.path("file"), vi.fn(), () => "held")).toBe("held");
  expect(mkdir).toHaveBeenCalledTimes(2);
});
