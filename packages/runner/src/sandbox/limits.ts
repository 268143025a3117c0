import type { Failure } from "./protocol.ts";

/** Enough for a recursion 100,000 calls deep, with large frames. Only the part in use takes memory. */
export const STACK_MB = 256;
export const MAX_PRINTS = 1_000_000;
export const MAX_PRINTED_CHARACTERS: number = 64 * 2 ** 20;

export const TOO_MUCH_OUTPUT: Failure = {
  code: "TOO_MUCH_OUTPUT",
  message: "Stopped for too much output: over a million prints, or 64 MB. Print less, or write to a file.",
};

export const OUT_OF_MEMORY: Failure = {
  code: "OUT_OF_MEMORY",
  message:
    "Ran out of memory. Look for something that grows without end, or raise the limit with AOC_MEMORY_MB.",
};

/** The user's own limit on a solver's memory. */
export function chosenMemoryMb(): number | undefined {
  const megabytes = Number(process.env.AOC_MEMORY_MB);
  return megabytes > 0 ? megabytes : undefined;
}
