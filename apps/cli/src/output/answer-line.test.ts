import { expect, test } from "vitest";
import { answerLine } from "./answer-line.ts";

test("a picture is printed without its terminal codes", () => {
  const line = answerLine("Part 1", { answer: "\x1b[2J#.\n.#", ms: 1, parseMs: 0 }, "default");
  expect(line.split("\n").slice(1)).toEqual(["    #.", "    .#"]);
});
