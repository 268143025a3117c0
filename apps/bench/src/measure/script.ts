import type { Profiler } from "node:inspector";
import { stripVTControlCharacters } from "node:util";
import { readLetters } from "@aoc-workbench/core";
import { AocError, isBlank, type Job, usageError } from "@aoc-workbench/core/host";
import {
  type HostOptions,
  type Plugin,
  PluginHost,
  type ScriptResult,
} from "@aoc-workbench/runner";
import { summarizeAnswer, truncateLine } from "@aoc-workbench/terminal";
import type { BenchTasks, ProfilerName } from "./inside/bench-program.ts";
import type { FirstCall } from "./inside/first-call.ts";
import type { MemoryProfile } from "./inside/memory-profiler.ts";

/** Output that outgrows this length loses its middle, and keeps `OUTPUT_END_LENGTH` at each end. */
const MAX_OUTPUT_LENGTH = 6_000_000;
const OUTPUT_END_LENGTH = 2_000_000;
const MAX_QUOTE_WIDTH = 200;

/**
 * A file with no parts. It reads its own input and prints its answer, so it can only be timed as a
 * whole. Nobody knows which of its words is the answer until another solution has given that.
 */
export class Script {
  readonly host: PluginHost<BenchTasks>;
  /** The run that showed the file to be a script. */
  firstRun!: FirstCall;
  /** The other solutions' answer, once it has been found in the output. */
  answer: string | null = null;
  /** What the latest run printed. */
  #output = "";
  /** How to export parts, if the script exports functions that may have been meant as such. */
  #partsAdvice = "";

  private constructor(plugin: Plugin, options: HostOptions) {
    this.host = new PluginHost(plugin, {
      ...options,
      capturesOutput: true,
      onOutput: (text) => this.#addOutput(text),
    });
  }

  /** Runs a file, and returns `undefined` if it proves to have parts. */
  static async detect(plugin: Plugin, options: HostOptions): Promise<Script | undefined> {
    const script = new Script(plugin, options);
    const result = await script.host.runScript({ profiler: "memory" satisfies ProfilerName });
    await script.host.release();
    if (result.kind !== "ran") return undefined;
    if (result.functions.length > 0) {
      // A file that exports functions and prints nothing has misnamed its parts.
      if (isBlank(script.#output)) throw usageError(`${plugin.name}: ${result.advice}`);
      script.#partsAdvice = result.advice;
    }
    script.firstRun = script.#toFirstCall(result);
    return script;
  }

  /** Takes the other solutions' answer as its own. Returns an error if its output lacks that. */
  confirmAnswer(answer: string, job: Pick<Job, "part" | "input">): AocError | undefined {
    if (!holdsAnswer(this.#output, answer)) return this.#missingAnswerError(answer, job);
    this.answer = answer;
    return undefined;
  }

  async timeRun(): Promise<FirstCall> {
    return this.#toFirstCall(await this.#run("memory"));
  }

  async recordCpuProfile(): Promise<Profiler.Profile> {
    const { profile } = await this.#run("cpu");
    return profile as Profiler.Profile;
  }

  async #run(profiler: ProfilerName): Promise<ScriptResult> {
    this.#output = "";
    return (await this.host.runScript({ profiler })) as ScriptResult;
  }

  #addOutput(text: string): void {
    this.#output += text;
    if (this.#output.length <= MAX_OUTPUT_LENGTH) return;
    const start = this.#output.slice(0, OUTPUT_END_LENGTH);
    const end = this.#output.slice(-OUTPUT_END_LENGTH);
    this.#output = `${start}\n${end}`;
  }

  #toFirstCall({ ms, profile }: ScriptResult): FirstCall {
    const printsAnswer = this.answer !== null && holdsAnswer(this.#output, this.answer);
    return {
      ...(profile as MemoryProfile),
      answer: printsAnswer ? this.answer : null,
      ms,
      parseMs: 0,
      topLevelMs: 0,
      // A script may wait, as an async solver may, and then leaves the processor idle.
      isAsync: true,
    };
  }

  #missingAnswerError(answer: string, { part, input }: Pick<Job, "part" | "input">): AocError {
    const wanted = truncateLine(summarizeAnswer(answer), MAX_QUOTE_WIDTH);
    const lastLine = truncateLine(this.#output.trim().split("\n").at(-1)!, MAX_QUOTE_WIDTH);
    const problem = `It doesn't print ${wanted}, the answer to part ${part} for ${input.name}.`;
    const printed = lastLine ? `It prints "${lastLine}" last.` : "It prints nothing.";
    const inputAdvice =
      "A script reads its own input, so give the other solutions that very file with --input.";
    return new AocError("WRONG_ANSWER", `${problem} ${printed}`, {
      subject: this.host.plugin.name,
      advice: `${inputAdvice} Or name its part with --part. ${this.#partsAdvice}`.trim(),
    });
  }
}

/** The answer 2 is not in `12`, `1.2`, `-2` or `Part 2`. It is in `part1-2` and `answer--2`. */
const WORD_START = String.raw`(?<!\w|\d\.|(?<![\w-])-|[Pp]art |[Dd]ay )`;
/** Node prints the bigint 2 as `2n`. */
const BIGINT_SUFFIX = String.raw`(?:(?<=\d)n)?`;
/** The answer 2 is not in `21`, `2ms` or `2.5`. */
const WORD_END = String.raw`(?!\w|\.\d)`;

/** Whether the output has the answer as a whole word. A picture may be there as its letters. */
export function holdsAnswer(output: string, answer: string): boolean {
  const text = stripVTControlCharacters(output);
  const forms = [answer, readLetters(answer) ?? answer];
  return forms.some((form) => {
    const word = escapeRegExp(stripVTControlCharacters(form).trim());
    return new RegExp(WORD_START + word + BIGINT_SUFFIX + WORD_END).test(text);
  });
}

function escapeRegExp(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
