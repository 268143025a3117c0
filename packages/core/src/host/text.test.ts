import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, normalizeText } from "./text.ts";

const encoders = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

test("every encoding and line end gives the same text, with spaces and inner blank lines kept", () => {
  const line = fc.string({ unit: fc.constantFrom(" ", "\t", "#", "7", "é", "🎄") });
  const ending = fc.constantFrom("\n", "\r\n", "\r");
  fc.assert(
    fc.property(
      fc.array(line),
      ending,
      fc.nat(3),
      fc.constantFrom(...encoders),
      (rows, end, finals, encode) => {
        const all = [...rows, " "];
        const text = decodeText(encode(all.join(end) + end.repeat(finals)));
        expect([text, normalizeText(text)]).toEqual([
          all.join("\n") + "\n".repeat(finals),
          all.join("\n"),
        ]);
      },
    ),
  );
});

test.each([
  ["a PNG", Buffer.from([0x89, 0x50, 0x4e, 0x47])],
  ["Latin-1", Buffer.from("é1", "latin1")],
  ["UTF-16 without a mark", Buffer.from("0,3", "utf16le")],
  ["cut-off UTF-16", Buffer.from([0xff, 0xfe, 0x30])],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x30, 0, 0, 0])],
])("refuses %s", (_, bytes) => expect(() => decodeText(bytes)).toThrow(/binary.*UTF-8/));
