import type { Failure } from "./protocol.ts";

export const OUT_OF_MEMORY: Failure = {
  code: "OUT_OF_MEMORY",
  message:
    "Ran out of memory. Look for something that grows without end, or raise the limit with AOC_MEMORY_MB.",
};
