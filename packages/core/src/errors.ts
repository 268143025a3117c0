/** An expected failure. Hosts go by `code`, since `instanceof` fails across two copies of core. */
export class AocError extends Error {
  override readonly name: string = "AocError";
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Throw it from `parse` to refuse an input. The user gets the message and exit 2, without a stack. */
export class InputError extends AocError {
  constructor(message: string) {
    super("BAD_INPUT", message);
  }
}

export function isAocError(error: unknown): error is AocError {
  return error instanceof Error && error.name === "AocError" && "code" in error;
}
