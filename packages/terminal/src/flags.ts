import {
  type InputFlags,
  type ParamValues,
  type PartNumber,
  usageError,
} from "@aoc-workbench/core/host";

/** Node's timers overflow at 2³¹ ms, which is a little more than this. */
const MAX_TIMEOUT_SECONDS = 2_000_000;

/** The flags that several commands have. */
export const FLAGS = {
  input: {
    "--input <file>": "Read this file, or standard input for -",
    "--text <string>": "Take this text as the input",
    "--example [n]": "Take the main example, or example n",
  },
  file: {
    "--cwd <folder>": "Run a file from this folder, and not from its own",
    "--trim": "Give a file its input without the final line ends",
    "--args [...words]": "Give a file the rest of the line as its arguments",
  },
  part: { "--part <1|2>": "Only this part" },
  param: { "--param <name=value>": "Set a parameter; repeatable" },
  timeout: { "--timeout <seconds>": "Stop a solver after this long" },
  json: { "--json": "Print one JSON document" },
  wait: { "--wait": "Before the unlock, count down and then fetch" },
} satisfies Record<string, FlagTable>;

/**
 * Maps each flag's notation to its description. The notation says what the flag takes:
 *
 * - `--flag`: nothing.
 * - `--flag <value>`: the next word.
 * - `--flag [n]`: the next word, if that is a whole number.
 * - `--flag [value]`: a value only if it is attached, as in `--flag=value`.
 * - `--flag [...words]`: the rest of the line.
 */
export type FlagTable = Readonly<Record<string, string>>;

/** Holds the flags as they were typed, and validates each when it is read. */
export class Flags {
  constructor(private readonly values: ReadonlyMap<string, readonly string[]>) {}

  has(name: string): boolean {
    return this.values.has(name);
  }

  /** Returns the values of a flag that may be repeated. */
  all(name: string): readonly string[] {
    return this.values.get(name) ?? [];
  }

  /** Returns the value of a flag that may not be repeated, or "" if it was given without one. */
  one(name: string): string | undefined {
    const values = this.all(name);
    if (values.length > 1) throw usageError(`--${name} is given ${values.length} times. Keep one.`);
    return values[0];
  }

  /** Throws if more than one of these flags is given. */
  assertExclusive(...names: readonly string[]): void {
    const given = names.filter((name) => this.has(name)).map((name) => `--${name}`);
    if (given.length > 1) throw usageError(`${given.join(" and ")} don't go together. Keep one.`);
  }

  /** Reads a whole number from 0 to `max`. */
  count(name: string, max: number): number | undefined {
    const text = this.one(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw usageError(`--${name} must be a whole number up to ${max}, but is "${text}".`);
  }

  part(): PartNumber | undefined {
    const text = this.one("part");
    if (text === undefined) return undefined;
    if (text === "1" || text === "2") return Number(text) as PartNumber;
    throw usageError(`Unknown part "${text}". Choose from: 1, 2.`);
  }

  timeoutSeconds(): number | undefined {
    const text = this.one("timeout");
    if (text === undefined) return undefined;
    const seconds = Number(text);
    if (/^\d*\.?\d+$/.test(text) && seconds > 0) return Math.min(seconds, MAX_TIMEOUT_SECONDS);
    throw usageError(
      `--timeout must be a number of seconds above 0, such as 10 or 0.5, but is "${text}".`,
    );
  }

  /** Reads the input flags and `--param`. */
  job(): InputFlags {
    this.assertExclusive("input", "text", "example");
    const input = this.one("input");
    if (input === "") throw usageError("--input needs a file, or - for standard input.");
    return { input, example: this.#example(), text: this.one("text"), params: this.#params() };
  }

  /** Reads the flags for running a user's own file, and refuses them if no file is named. */
  file(hasFile: boolean): { cwd?: string; trimsInput: boolean; args: readonly string[] } {
    const given = ["cwd", "trim", "args"].find((name) => this.has(name));
    if (given && !hasFile) {
      throw usageError(
        `--${given} is for a file of your own, such as old/day01.ts. Name one, or leave it out.`,
      );
    }
    return { cwd: this.one("cwd"), trimsInput: this.has("trim"), args: this.all("args") };
  }

  #example(): InputFlags["example"] {
    if (this.one("example") === "") return "main";
    return this.count("example", Number.MAX_SAFE_INTEGER);
  }

  #params(): ParamValues {
    const params = new Map<string, string>();
    for (const text of this.all("param")) {
      const equalsAt = text.indexOf("=");
      if (equalsAt < 1) {
        throw usageError(`--param must be a name and a value, as in size=1000, but is "${text}".`);
      }
      const name = text.slice(0, equalsAt);
      if (params.has(name)) throw usageError(`--param sets ${name} twice. Keep one.`);
      params.set(name, text.slice(equalsAt + 1));
    }
    return Object.fromEntries(params);
  }
}
