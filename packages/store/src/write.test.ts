import { expect, test, vi } from "vitest";
import { renamePatiently } from "./write.ts";

const failure = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

test("a rename is tried again while Windows holds the file, and for nothing else", () => {
  const held = vi.fn().mockImplementationOnce(failure("EPERM")).mockImplementationOnce(failure("EBUSY"));
  renamePatiently("a", "b", held);
  expect(held).toHaveBeenCalledTimes(3);
  expect(() => renamePatiently("a", "b", vi.fn().mockImplementationOnce(failure("ENOENT")))).toThrow(
    "ENOENT",
  );
});
