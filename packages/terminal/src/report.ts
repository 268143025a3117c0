import {
  type AocError,
  type ErrorCode,
  formatJson,
  rethrowUnlessExpected,
} from "@aoc-workbench/core/host";
import { Status } from "./status.ts";

/** The exit code of each error code. Any other error gives 1. */
const EXIT_CODES: Readonly<Partial<Record<ErrorCode, number>>> = {
  BAD_USAGE: 2,
  BAD_INPUT: 2,
  BAD_FILE: 2,
  PLUGIN_CLASH: 2,
  INTERRUPTED: 130,
  PIPE_CLOSED: 141,
};

export interface JsonDocument {
  readonly results?: readonly object[];
  readonly [field: string]: unknown;
}

/** A command's output: lines for people or one JSON document for programs, its errors, and its exit code. */
export class Report {
  readonly status: Status = new Status();
  readonly isJson: boolean;
  readonly #fields: object;
  readonly #results: object[][] | undefined;
  readonly errors: Pick<AocError, "code" | "message">[] = [];

  /** `emptyDocument` has the JSON fields that are printed even if the command fails at once. */
  constructor(isJson: boolean, { results, ...fields }: JsonDocument = {}) {
    this.isJson = isJson;
    this.#fields = fields;
    this.#results = results && [];
  }

  get exitCode(): number {
    return this.errors.reduce((highest, { code }) => Math.max(highest, EXIT_CODES[code] ?? 1), 0);
  }

  /** Prints a line on standard output, unless that is kept for the JSON document. */
  line(text = ""): void {
    if (!this.isJson) this.status.writeAbove(() => process.stdout.write(`${text}\n`));
  }

  /** Adds fields to the JSON document. */
  addFields(fields: object): void {
    Object.assign(this.#fields, fields);
  }

  /** Adds rows to the document's `results` as they come, so that an interrupted command still has them. Lower sections come first. */
  addResults(rows: readonly object[], section = 0): void {
    this.#results![section] = [...(this.#results![section] ?? []), ...rows];
  }

  /** Adds an error to the document and the exit code, without printing it. */
  addError({ code, message }: AocError): void {
    this.errors.push({ code, message });
  }

  /** Drops the results and errors so far, which would pile up in a command that runs for ever. */
  clear(): void {
    this.#results?.splice(0);
    this.errors.length = 0;
  }

  /** Prints an error, and adds it. */
  fail(error: AocError): void {
    this.status.error(error.message);
    this.addError(error);
  }

  /** Runs one step of a command. An expected error is reported and not thrown, so that the other steps still run. */
  async attempt(step: () => Promise<unknown>): Promise<void> {
    await step().catch((error: unknown) => this.fail(rethrowUnlessExpected(error)));
  }

  json(): string {
    return formatJson({ ...this.#fields, results: this.#results?.flat(), errors: this.errors });
  }
}
