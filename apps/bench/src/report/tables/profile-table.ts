import { basename } from "node:path";
import { alignColumns, oneLine, paint, pluralize, truncateLine } from "@aoc-workbench/terminal";
import type { ProfileSummary } from "../../measure/profile-summary.ts";
import type { RankedRow } from "../../results.ts";
import { formatPercent } from "../format.ts";

/** With fewer samples, the shares are mostly chance. */
const MIN_SAMPLES = 50;
const MAX_NAME_WIDTH = 24;
const MAX_CODE_WIDTH = 42;

/** Returns a strategy's hottest functions, and then its hottest lines. */
export function renderProfile(row: RankedRow, profile: ProfileSummary): string[] {
  const functionCells = profile.functions.map(({ share, name, place }) => [
    formatPercent(share),
    truncateLine(name, MAX_NAME_WIDTH),
    oneLine(place),
  ]);
  functionCells.push([formatPercent(profile.garbageShare), "collecting garbage", ""]);
  const lineCells = profile.lines.map(({ share, file, line, text }) => [
    formatPercent(share),
    truncateLine(`${basename(file)}:${line}`, MAX_NAME_WIDTH),
    truncateLine(text, MAX_CODE_WIDTH),
  ]);
  // Both lists share their columns.
  const aligned = alignColumns([...functionCells, ...lineCells], (column) => column === 0);
  const table = aligned.map((cells) => `    ${cells.join("  ")}`.trimEnd());

  const heading = `  ${oneLine(row.strategy)}  ${paint("dim", oneLine(profile.file))}`;
  const lines = [heading, ...table.slice(0, functionCells.length)];
  if (lineCells.length > 0) {
    lines.push(paint("dim", "    by line"), ...table.slice(functionCells.length));
  }
  const wouldWarmHelp = row.rankedBy !== "warm" && !row.isScript;
  if (profile.samples < MIN_SAMPLES && wouldWarmHelp) {
    const samples = pluralize(profile.samples, "sample");
    lines.push(paint("dim", `    One call gave only ${samples}. --warm profiles many calls.`));
  }
  return lines;
}
