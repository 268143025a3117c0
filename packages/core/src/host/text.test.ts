import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, normalizeText } from "./text.ts";

const encoders = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

test("every encoding and line end gives the same text, with its spaces and blank lines", () => {
  const line = fc.string({ unit: fc.constantFrom(" ", "\t", "#", "7", "é", "🎄") });
  const file = fc.record({
    someLines: fc.array(line),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    finalLineEnds: fc.nat(3),
    encode: fc.constantFrom(...encoders),
  });
  fc.assert(
    fc.property(file, ({ someLines, lineEnd, finalLineEnds, encode }) => {
      const lines = [...someLines, " "];
      const text = decodeText(encode(lines.join(lineEnd) + lineEnd.repeat(finalLineEnds)));
      expect(text).toBe(lines.join("\n") + "\n".repeat(finalLineEnds));
      expect(normalizeText(text)).toBe(lines.join("\n"));
    }),
  );
});

test.each([
  ["a PNG", Buffer.from([0x89, 0x50, 0x4e, 0x47])],
  ["Latin-1", Buffer.from("é1", "latin1")],
  ["UTF-16 without a mark", Buffer.from("0,3", "utf16le")],
  ["cut-off UTF-16", Buffer.from([0xff, 0xfe, 0x30])],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x30, 0, 0, 0])],
])("refuses %s", (_, bytes) => expect(() => decodeText(bytes)).toThrow(/binary.*UTF-8/));
