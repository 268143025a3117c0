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

/** A command's output: lines for people or one JSON document, its errors, and its exit code. */
export class Report {
  readonly status: Status = new Status();
  readonly isJson: boolean;
  readonly errors: Pick<AocError, "code" | "message">[] = [];
  readonly #fields: object;
  /** The rows of the document's `results`, by section. Not every document has that field. */
  readonly #resultSections: object[][] | undefined;

  /** `emptyDocument` has the JSON fields that are printed even if the command fails at once. */
  constructor(isJson: boolean, emptyDocument: JsonDocument = {}) {
    const { results, ...fields } = emptyDocument;
    this.isJson = isJson;
    this.#fields = fields;
    if (results) this.#resultSections = [];
  }

  /** The highest exit code that any of the errors has, or 0. */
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

  /**
   * Adds rows to the document's `results` as they come, so that an interrupted command still has
   * them. Lower sections come first, which keeps days in order when they run at once.
   */
  addResults(rows: readonly object[], section = 0): void {
    const sections = this.#resultSections!;
    sections[section] ??= [];
    sections[section].push(...rows);
  }

  /** Adds an error to the document and the exit code, without printing it. */
  addError({ code, message }: AocError): void {
    this.errors.push({ code, message });
  }

  /** Drops the results and errors so far, which would pile up in a command that runs for ever. */
  clear(): void {
    this.#resultSections?.splice(0);
    this.errors.length = 0;
  }

  /** Prints an error, and adds it. */
  fail(error: AocError): void {
    this.status.error(error.message);
    this.addError(error);
  }

  /** Runs one step of a command. An expected error is reported, so that later steps still run. */
  async attempt(step: () => Promise<unknown>): Promise<void> {
    await step().catch((error: unknown) => this.fail(rethrowUnlessExpected(error)));
  }

  json(): string {
    const results = this.#resultSections?.flat();
    return formatJson({ ...this.#fields, results, errors: this.errors });
  }
}
