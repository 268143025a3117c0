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
import type { BenchTasks } from "./inside/bench-program.ts";
import type { FirstCall } from "./inside/first-call.ts";
import type { Costs } from "./inside/gauges.ts";

/** Of longer printing, only this many characters at each end are searched for the answer. */
const KEPT_LENGTH = 2_000_000;

/** A file with no parts. It reads its own input, prints its answer, and can only be timed as a whole. */
export class Script {
  readonly host: PluginHost<BenchTasks>;
  /** The run that showed the file to be a script. */
  firstRun!: FirstCall;
  /** The rivals' answer, once it has been found in the printing. */
  answer: string | null = null;
  #printed = "";
  #partsAdvice = "";

  private constructor(plugin: Plugin, options: HostOptions) {
    this.host = new PluginHost(plugin, {
      ...options,
      capturesOutput: true,
      onOutput: (text) => {
        this.#printed += text;
        if (this.#printed.length > 3 * KEPT_LENGTH)
          this.#printed = `${this.#printed.slice(0, KEPT_LENGTH)}\n${this.#printed.slice(-KEPT_LENGTH)}`;
      },
    });
  }

  /** Runs a file, and returns `undefined` if it has parts. */
  static async detect(plugin: Plugin, options: HostOptions): Promise<Script | undefined> {
    const script = new Script(plugin, options);
    const result = await script.host.runScript({ profiler: "costs" });
    await script.host.release();
    if (result.kind !== "ran") return undefined;
    if (result.functions.length > 0) script.#partsAdvice = result.advice;
    if (script.#partsAdvice && isBlank(script.#printed))
      throw usageError(`${plugin.name}: ${result.advice}`);
    script.firstRun = script.#toFirstCall(result);
    return script;
  }

  /** Takes on the rivals' answer. Returns an error instead if the latest printing lacks it. */
  confirm(answer: string, { part, input }: Pick<Job, "part" | "input">): AocError | undefined {
    if (holdsAnswer(this.#printed, answer)) {
      this.answer = answer;
      return undefined;
    }
    const last = truncateLine(this.#printed.trim().split("\n").at(-1)!, 200);
    const cause = `It doesn't print ${truncateLine(summarizeAnswer(answer), 200)}, the answer to part ${part} for ${input.name}. It prints ${last ? `"${last}" last` : "nothing"}.`;
    const advice = `A script reads its own input, so give its rivals that very file with --input. Or name its part with --part. ${this.#partsAdvice}`;
    return new AocError("WRONG_ANSWER", cause, {
      subject: this.host.plugin.name,
      advice: advice.trim(),
    });
  }

  async time(): Promise<FirstCall> {
    return this.#toFirstCall(await this.#run("costs"));
  }

  async profile(): Promise<Profiler.Profile> {
    return (await this.#run("profile")).profile as Profiler.Profile;
  }

  async #run(profiler: string): Promise<ScriptResult> {
    this.#printed = "";
    return (await this.host.runScript({ profiler })) as ScriptResult;
  }

  #toFirstCall({ ms, profile }: ScriptResult): FirstCall {
    const answer =
      this.answer !== null && holdsAnswer(this.#printed, this.answer) ? this.answer : null;
    // A script counts as async, since it may wait, and then leaves the processor idle.
    return { ...(profile as Costs), answer, ms, parseMs: 0, topLevelMs: 0, isAsync: true };
  }
}

/** The answer must be a whole word, so 2 is not in 12, -2, 2.5 or `Part 2`. It is in `2n`, as Node prints a bigint. */
export function holdsAnswer(printed: string, answer: string): boolean {
  const text = stripVTControlCharacters(printed);
  return [answer, readLetters(answer) ?? answer].some((form) => {
    const escaped = stripVTControlCharacters(form)
      .trim()
      .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    return new RegExp(
      `(?<!\\w|\\d\\.|(?<![\\w-])-|[Pp]art |[Dd]ay )${escaped}(?:(?<=\\d)n)?(?!\\w|\\.\\d)`,
    ).test(text);
  });
}
