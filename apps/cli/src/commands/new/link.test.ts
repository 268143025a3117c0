import { expect, test } from "vitest";
import { installCommands } from "./link.ts";

test("Windows runs a .cmd through a shell, quoted, and anything else directly", () => {
  expect(installCommands("C:\\Program Files\\pnpm.cmd", "win32")).toMatchObject([
    { file: expect.stringMatching(/^"C:.Program Files.pnpm\.cmd" install /), words: [], shell: true },
  ]);
  expect(installCommands("", "win32").map(({ shell }) => shell)).toEqual([true, true]);
  expect(installCommands("C:\\pnpm.exe", "win32")).toMatchObject([{ file: "C:\\pnpm.exe", shell: false }]);
  expect(installCommands("/a b/pnpm", "linux")).toMatchObject([{ file: "/a b/pnpm", shell: false }]);
});
