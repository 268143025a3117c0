import type { Flags, FlagTable } from "./flags.ts";
import type { JsonDocument, Report } from "./report.ts";

export interface Invocation {
  /** The positional arguments, as many as the usage allows. */
  readonly args: readonly string[];
  readonly flags: Flags;
  readonly report: Report;
}

export interface Command {
  /** The name and the arguments: `<needed>`, `[optional]` or `[...any number]`. */
  readonly usage: string;
  readonly summary: string;
  readonly flags: FlagTable;
  /** The fields that the JSON document has even if the command fails at once. */
  readonly emptyDocument?: JsonDocument;
  /** A command's own code is loaded only when it runs. */
  readonly load: () => Promise<{ readonly default: (invocation: Invocation) => Promise<void> }>;
}

export interface Program {
  readonly commands: readonly Command[];
  readonly version: () => string;
  /** Called before the process exits, whatever the reason. */
  readonly cleanUp: () => Promise<void>;
}
