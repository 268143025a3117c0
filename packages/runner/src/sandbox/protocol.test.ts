import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeReply, replyDecoder } from "./protocol.ts";

test("printing and replies come apart in order, wherever the pipe cuts them", () => {
  const text = fc.string({ unit: fc.constantFrom("\0", "\u001e", "a", "\n", "{") });
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text)), fc.integer({ min: 1, max: 20 }), (pairs, size) => {
      const stream = pairs
        .map(([printed, note]) => printed + encodeReply({ kind: "note", text: note }))
        .join("");
      const found = [];
      let printed = "";
      const decode = replyDecoder(
        (piece) => (printed += piece),
        (reply) => {
          found.push([printed, reply.text]);
          printed = "";
        },
      );
      for (let at = 0; at < stream.length; at += size) decode(stream.slice(at, at + size));
      expect(found).toEqual(pairs);
    }),
    { numRuns: 500 },
  );
});
