import { expect, test } from "vitest";
import { parseReply } from "./reply.ts";

test.each([
  ["That’s the\n right answer", "right", undefined],
  ["That's not the right answer. Please wait one minute", "wrong", 60_000],
  [
    "That's not the right answer; your answer is too low; please wait 15 minutes",
    "too-low",
    900_000,
  ],
  ["You gave an answer too recently. You have 16s left to wait", "too-soon", 16_000],
  ["You gave an answer too recently. You have 3m 30s left to wait", "too-soon", 210_000],
  ["Is it the right answer? Please wait a while", "unknown", undefined],
])("%j is %s", (text, kind, waitMs) => expect(parseReply(text)).toMatchObject({ kind, waitMs }));
