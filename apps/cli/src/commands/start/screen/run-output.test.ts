import { expect, test } from "vitest";
import { RunOutput } from "./run-output.ts";

test("gives whole lines with their colours, and no other control", () => {
  const output = new RunOutput();
  output.add("\x1b[2J\x1b[?1049h\x1b]0;title\x07\x1b[31mred\r\n1%\r2%");
  expect(output.take({ isOver: false, width: 9 })).toEqual({
    lines: "\x1b[31mred\x1b[0m\n",
    unfinished: "2%",
  });
  output.add("\x1b[1G\x1b[0mdone");
  expect(output.take({ isOver: true, width: 9 })).toEqual({
    lines: "\x1b[31m\x1b[0mdone\x1b[0m\n",
    unfinished: "",
  });
});

test.each(["a line\n", "no line end"])(
  "holds only the end of %j without end, and says so",
  (text) => {
    const output = new RunOutput();
    for (let count = 0; count < 5; count++) {
      output.add(text.repeat(100_000));
      output.trim();
    }
    output.addLines("last");
    const { lines } = output.take({ isOver: true, width: 9 });
    expect(lines).toMatch(/\d+ lines? left out/);
    expect(lines.length).toBeLessThan(1_000_100);
    expect(lines.slice(-6)).toBe("\nlast\n");
  },
);

test("gives just the end of a long line that is still being written", () => {
  const output = new RunOutput();
  output.add(`${"█".repeat(100_000)}end`);
  expect(output.take({ isOver: false, width: 6 })).toEqual({ lines: "", unfinished: "…██end" });
});
