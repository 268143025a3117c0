/**
 * The three tiers of `tiers.ts`, played by `game.wat`. This side lays out the memory and calls the loop.
 *
 * JavaScript checks an array's type and bounds around each access, and WebAssembly has the hardware do
 * it. With fewer instructions a turn, the processor gets further ahead while it waits for memory. The
 * loop also puts off a round's last store, so that the next round can start during that wait.
 */
import { readFileSync } from "node:fs";
import type { Progress } from "@aoc-workbench/core";
import compile from "watr/compile";
import { CHUNK, playOpening } from "./opening.ts";
import { type Tiers, tiersFor } from "./tiers.ts";

/** Takes the number spoken on `turn`, and plays to `stop` or at most `reach` turns past it. */
type Play = (number: number, turn: number, stop: number, reach: number) => [number: number, turn: number];

/** Node has `WebAssembly`, but only the DOM's types declare it. */
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Memory: new (size: { initial: number }) => object;
  Instance: new (module: object, imports: object) => { exports: { play: Play } };
};

const GAME = new WebAssembly.Module(compile(readFileSync(new URL("game.wat", import.meta.url), "utf8")));
const PAGE_BYTES = 1 << 16;
/** A billion turns log under 40 million numbers. The log comes last, so more would trap, not overwrite. */
const MAX_LOG_ENTRIES = 2 ** 26;

/** Returns the number spoken on turn `turns`. It keeps the numbers as `playTuned` does, and plays in WebAssembly. */
export function playWithWasm(start: readonly number[], turns: number, progress?: Progress): number {
  return playWasmInTiers(start, turns, tiersFor(turns), progress);
}

export function playWasmInTiers(
  start: readonly number[],
  turns: number,
  tiers: Tiers,
  progress?: Progress,
): number {
  if (turns <= start.length) return start[turns - 1]!;
  const play = newGame(turns, tiers);
  let number = playOpening(start, turns, (opener, turn) => play(opener, turn, turn + 1, 0));
  let turn = start.length + 1;

  // The calls are short, because V8 changes to its optimized code only between them.
  while (turn < turns) {
    // The reach shrinks towards the end, so that no call plays past the last turn.
    const reach = Math.min(tiers.rareFrom, turn, (turns - turn) >> 1);
    [number, turn] = play(number, turn, Math.min(turn + CHUNK, turns - reach), reach);
    progress?.(turn, turns);
  }
  return number;
}

function newGame(turns: number, { rareFrom, sparseFrom }: Tiers): Play {
  const bitsetBytes = 4 * ((turns >> 5) + 1);
  const spoken = 4 * sparseFrom;
  const newestInBucket = spoken + bitsetBytes;
  const log = newestInBucket + bitsetBytes;
  // Pages that stay untouched cost nothing.
  const bytes = log + 8 * Math.min(turns, MAX_LOG_ENTRIES);
  const layout = { memory: newMemory(bytes), rareFrom, sparseFrom, spoken, newestInBucket, log };
  return new WebAssembly.Instance(GAME, { layout }).exports.play;
}

function newMemory(bytes: number): object {
  try {
    return new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  } catch {
    const limit =
      "WebAssembly reserves about 10 GB of address space, and a limit such as ulimit -v denies that.";
    // No line of the solver is at fault, so a stack would only bury the advice.
    throw Object.assign(new RangeError(`${limit} Raise it, or use --strategy tuned.`), { stack: "" });
  }
}
