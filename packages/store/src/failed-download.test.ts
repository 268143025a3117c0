import { expect, test } from "vitest";
import { detectFailedDownload } from "./failed-download.ts";

test.each([
  ["404 Not Found", "error page"],
  ["500 Internal Server Error", "error page"],
  ["\n504 Gateway Time-out\nnginx", "error page"],
  ["HTTP/1.1 400 Bad Request", "error page"],
  ["404: page not found", "error page"],
  ["Internal Server Error", "error page"],
  ["Puzzle inputs differ by user.  Please log in.", "log-in"],
  ["Please don't repeatedly request this endpoint before it unlocks!", "locked"],
  [" <!DOCTYPE html>", "HTML"],
  ['<HTML lang="en">', "HTML"],
  ["{\\rtf1\\ansi 0,3,6}", "rich text"],
])("%j is no input", (text, cause) => expect(detectFailedDownload(text).cause).toContain(cause));

test.each([
  "<x=-1, y=0, z=2>",
  "<<>><",
  "<{([",
  "404 500",
  "404",
  "500 players; last marble",
  "430 ORE => 2 A",
  "a <html>",
])("%j may be an input", (text) => expect(detectFailedDownload(text)).toBeUndefined());
