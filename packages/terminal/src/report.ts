import { type AocError, type ErrorCode, formatJson, isAocError } from "@aoc-workbench/core/host";
import { Status } from "./status.ts";

/** Any other failure gives 1. */
const EXIT_CODES: Readonly<Partial<Record<ErrorCode, number>>> = {
  BAD_USAGE: 2,
  BAD_INPUT: 2,
  BAD_FILE: 2,
  PLUGIN_CLASH: 2,
  INTERRUPTED: 130,
  PIPE_CLOSED: 141,
};

/** What a command has to say: lines for people or one document for programs, its errors, and its exit code. */
export class Report {
  readonly status: Status;
  readonly #writeLine: (text: string) => void;
  readonly isJson: boolean;
  /** Printed at the end under `--json`, as it then stands, with `errors` added. */
  document: object = {};
  exitCode = 0;
  readonly errors: { readonly code: ErrorCode; readonly message: string }[] = [];

  constructor(isJson: boolean, status: Status = new Status(), writeLine?: (text: string) => void) {
    this.isJson = isJson;
    this.status = status;
    this.#writeLine = writeLine ?? ((text) => status.writeAbove(() => process.stdout.write(`${text}\n`)));
  }

  line(text = ""): void {
    if (!this.isJson) this.#writeLine(text);
  }

  fail(error: AocError): void {
    this.status.error(error.message);
    this.record(error);
  }

  /** Counts a failure that the command has shown in its own way. */
  record({ code, message }: AocError): void {
    this.errors.push({ code, message });
    this.exitCode = Math.max(this.exitCode, EXIT_CODES[code] ?? 1);
  }

  /** Runs one piece of a command. If it fails in an expected way, that is reported and the rest goes on. */
  async attempt(work: () => Promise<void>): Promise<AocError | undefined> {
    try {
      await work();
      return undefined;
    } catch (error) {
      if (!isAocError(error) || error.code === "STOPPED") throw error;
      this.fail(error);
      return error;
    }
  }

  json(): string {
    return formatJson({ ...this.document, errors: this.errors });
  }
}
