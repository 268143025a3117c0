import { lstatSync, symlinkSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { BaseProject } from "../../../tooling/test/project.ts";
import { renameWithRetry, writeAtomically } from "./write.ts";

const failure = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

test("a rename is tried again while Windows holds the file, and for nothing else", () => {
  const held = vi
    .fn()
    .mockImplementationOnce(failure("EPERM"))
    .mockImplementationOnce(failure("EBUSY"));
  renameWithRetry("a", "b", held);
  expect(held).toHaveBeenCalledTimes(3);
  const missing = vi.fn().mockImplementationOnce(failure("ENOENT"));
  expect(() => renameWithRetry("a", "b", missing)).toThrow("ENOENT");
});

test("a write goes through a link, even to no file yet, and a failure names file and cause", () => {
  const folder = new BaseProject();
  symlinkSync("synced/target", folder.path("link"));
  for (const text of ["first", "second"]) writeAtomically(folder.path("link"), text);
  expect(lstatSync(folder.path("link")).isSymbolicLink()).toBe(true);
  expect(folder.read("synced/target")).toBe("second");
  expect(() => writeAtomically(folder.path("link/below"), "")).toThrow(
    /link.below: .*a file stands where a folder should be/,
  );
});
