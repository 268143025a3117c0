/** The kinds of expected failure. The terminal package gives each its exit code. */
export type ErrorCode =
  // What the user gave
  | "BAD_USAGE"
  | "BAD_INPUT"
  | "BAD_FILE"
  | "PLUGIN_CLASH"
  // What a day did
  | "BAD_PLUGIN"
  | "BAD_ANSWER"
  | "WRONG_ANSWER"
  | "UNSOLVED"
  | "SOLVER_THREW"
  | "SOLVER_EXITED"
  | "SOLVER_CRASHED"
  | "SOLVER_STALLED"
  | "STACK_OVERFLOW"
  | "OUT_OF_MEMORY"
  | "TIMEOUT"
  // What is stored, and the site
  | "INPUT_CHANGED"
  | "BUSY"
  | "LOCKED"
  | "NOT_SUBMITTED"
  | "NOT_ACCEPTED"
  | "SITE_REFUSED"
  | "SITE_UNREACHABLE"
  // The command itself
  | "STOPPED"
  | "INTERRUPTED"
  | "PIPE_CLOSED"
  | "INTERNAL";

interface Details {
  /** What failed, such as a part or a file. */
  readonly subject?: string | undefined;
  /**
   * How to fix the problem. Most errors say that within their cause. Give it here if a caller may
   * want the cause without it.
   */
  readonly advice?: string | undefined;
}

/** An expected failure. Its message reads `subject: cause advice`. */
export class AocError extends Error {
  override readonly name: string = "AocError";
  readonly code: ErrorCode;
  override readonly cause: string;
  readonly subject: string | undefined;
  readonly advice: string | undefined;

  constructor(code: ErrorCode, cause: string, { subject, advice }: Details = {}) {
    const explanation = advice ? `${cause} ${advice}` : cause;
    super(subject ? `${subject}: ${explanation}` : explanation);
    this.code = code;
    this.cause = cause;
    this.subject = subject;
    this.advice = advice;
  }

  /** Returns a copy of this error with another subject. */
  withSubject(subject: string): AocError {
    return new AocError(this.code, this.cause, { subject, advice: this.advice });
  }
}

/**
 * Throw this error from `parse` to refuse an input. The user gets the message and exit code 2,
 * without a stack.
 * @example if (!text.includes("S")) throw new InputError("The maze has no start.");
 */
export class InputError extends AocError {
  constructor(message: string) {
    super("BAD_INPUT", message);
  }
}

/** Use this in place of `instanceof AocError`, which fails where a day has its own copy of core. */
export function isAocError(error: unknown): error is AocError {
  return error instanceof Error && error.name === "AocError" && "code" in error;
}

/**
 * Returns a caught error if a command can report it and go on. Throws it again if it is a bug, or
 * says that a run was stopped.
 */
export function rethrowUnlessExpected(error: unknown): AocError {
  if (isAocError(error) && error.code !== "STOPPED") return error;
  throw error;
}

export function usageError(message: string): AocError {
  return new AocError("BAD_USAGE", message);
}

/** Returns the `code` of whatever was thrown, such as a system error's `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}
