import { AocError } from "@aoc-workbench/core/host";

export function usageError(message: string): AocError {
  return new AocError("BAD_USAGE", message);
}

/** The same failure, with the place where it happened put in front. */
export function within(place: string, error: AocError): AocError {
  return new AocError(error.code, `${place}: ${error.message}`);
}

export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
