import { expect, test } from "vitest";
import { cleanToken, readSettings, siteAddress } from "./settings.ts";

test.each([
  "ab12",
  " ab12\n",
  "session=ab12",
  '"session=ab12"',
  "session='ab12'",
  "Session = ab12",
])("%j is a token", (pasted) => {
  expect(cleanToken(pasted, "here")).toBe("ab12");
});

test.each(["session=", "ab 12", "ab;12", "ab\r\n12", "ab12é", '"ab12'])(
  "%j is no token",
  (pasted) => {
    expect(() => cleanToken(pasted, "here")).toThrow("can't be a cookie's value");
  },
);

test("plain HTTP is for loopback only", () => {
  for (const address of [
    "http://127.0.0.1:81",
    "http://localhost:81",
    "http://[::1]:81",
    "https://site.invalid/a",
  ]) {
    expect(siteAddress(`${address}/`)).toBe(address);
  }
  for (const address of [
    "",
    "http://site.invalid",
    "http://127.0.0.1.invalid",
    "http://localhost@site.invalid",
    "ftp://localhost",
  ]) {
    expect(() => siteAddress(address)).toThrow("AOC_URL");
  }
});

test("the contact stays one header", () => {
  const { userAgent } = readSettings({ AOC_SESSION: "a", AOC_CONTACT: "zoë\r\nX: y" }, "1.2.3");
  expect(userAgent).toBe("aoc-workbench/1.2.3 (zo%C3%AB%0D%0AX: y)");
});

test.each([
  ["https://site.invalid/zoe/aoc", "https://site.invalid/zoe/aoc"],
  [
    { type: "git", url: "git+https://site.invalid/zoe/aoc.git" },
    "git+https://site.invalid/zoe/aoc.git",
  ],
  ["github:zoe/aoc", "github:zoe/aoc"],
  ["https://zoe:secret@site.invalid/aoc", "https://site.invalid/aoc"],
  [{ url: " https://secret@site.invalid/aoc" }, "https://site.invalid/aoc"],
  ["https://zoe:s/e@c#r\net@site.invalid/aoc", "https://site.invalid/aoc"],
  ["zoe:secret@site.invalid:zoe/aoc.git", "site.invalid:zoe/aoc.git"],
  ["https://site.invalid/aoc?token=secret", "https://site.invalid/aoc"],
  ["zoë/aoc\r\nX: y", "zo%C3%AB/aoc%0D%0AX: y"],
])("the repository %j is the contact %s", (repository, contact) => {
  expect(readSettings({ AOC_SESSION: "a", AOC_CONTACT: " " }, "1.2.3", repository)).toMatchObject({
    userAgent: `aoc-workbench/1.2.3 (${contact})`,
    hasContact: true,
  });
});

test.each([undefined, null, " ", 7, {}, { url: 7 }])(
  "the repository %j is no contact",
  (repository) => {
    expect(readSettings({ AOC_SESSION: "a" }, "1.2.3", repository)).toMatchObject({
      userAgent: "aoc-workbench/1.2.3",
      hasContact: false,
    });
  },
);

test("AOC_CONTACT comes before the repository", () => {
  const { userAgent } = readSettings(
    { AOC_SESSION: "a", AOC_CONTACT: "me@example.org" },
    "1.2.3",
    "zoe/aoc",
  );
  expect(userAgent).toBe("aoc-workbench/1.2.3 (me@example.org)");
});
