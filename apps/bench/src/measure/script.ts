import type { Profiler } from "node:inspector";
import { stripVTControlCharacters } from "node:util";
import { readLetters } from "@aoc-workbench/core";
import { type Input, usageError } from "@aoc-workbench/core/host";
import {
  type HostOptions,
  isFileName,
  type Plugin,
  PluginHost,
  type ScriptResult,
} from "@aoc-workbench/runner";
import type { BenchTasks } from "./inside/bench-program.ts";
import type { FirstCall, startScriptMeter } from "./inside/first-call.ts";

/** Of longer printing, only this many characters at each end are searched for the answer. */
const KEPT_LENGTH = 2_000_000;

/** A file with no parts. It reads its own input, prints its answer, and can only be timed as a whole. */
export class Script {
  readonly host: PluginHost<BenchTasks>;
  /** The run that showed the file to be a script. */
  firstRun!: FirstCall;
  /** The rivals' answer, once it has been found in the printing. */
  answer: string | null = null;
  /** The files that the script has read, with their fingerprints. */
  readonly #reads = new Set<string>();
  #printed = "";

  private constructor(plugin: Plugin, options: HostOptions) {
    this.host = new PluginHost(plugin, {
      ...options,
      capturesOutput: true,
      onOutput: (text) => {
        this.#printed += text;
        if (this.#printed.length > 3 * KEPT_LENGTH)
          this.#printed = `${this.#printed.slice(0, KEPT_LENGTH)}\n${this.#printed.slice(-KEPT_LENGTH)}`;
      },
      onFile: (path, fingerprint) => fingerprint && !isFileName(path) && this.#reads.add(fingerprint),
    });
  }

  /** Runs a file, and returns `undefined` if it has parts. */
  static async detect(plugin: Plugin, options: HostOptions): Promise<Script | undefined> {
    const script = new Script(plugin, options);
    const result = await script.host.runScript({ meter: "costs" });
    await script.host.release();
    if (result.kind !== "ran") return undefined;
    if (result.functions.length > 0 && script.#printed === "")
      throw usageError(`${plugin.name}: ${result.advice}`);
    script.firstRun = script.#toFirstCall(result);
    return script;
  }

  /** Stands for the input where no rival has one. Its text changes with the script's arguments and the files that it reads. */
  get input(): Input {
    const text = JSON.stringify([this.host.plugin.args, [...this.#reads].sort()]);
    return { source: "file", name: "each script's own input", text, ending: "" };
  }

  /** Takes on the rivals' answer, if the latest printing has it. */
  confirm(answer: string): boolean {
    if (holdsAnswer(this.#printed, answer)) this.answer = answer;
    return this.answer !== null;
  }

  async time(): Promise<FirstCall> {
    return this.#toFirstCall(await this.#run("costs"));
  }

  async profile(): Promise<Profiler.Profile> {
    return (await this.#run("profile")).reading as Profiler.Profile;
  }

  async #run(meter: string): Promise<ScriptResult> {
    this.#printed = "";
    return (await this.host.runScript({ hasNoParts: true, meter })) as ScriptResult;
  }

  #toFirstCall({ ms, reading }: ScriptResult): FirstCall {
    const answer = this.answer !== null && holdsAnswer(this.#printed, this.answer) ? this.answer : null;
    const costs = reading as ReturnType<ReturnType<typeof startScriptMeter>>;
    return { ...costs, answer, ms, parseMs: 0, topLevelMs: 0, isAsync: true };
  }
}

/** The answer must be a whole word, so 5 is not in 15, -5 or 5.2. It is in `5n`, as Node prints a bigint. */
export function holdsAnswer(printed: string, answer: string): boolean {
  const text = stripVTControlCharacters(printed);
  return [answer, readLetters(answer) ?? answer].some((form) => {
    const escaped = stripVTControlCharacters(form)
      .trim()
      .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    return new RegExp(`(?<!\\w|\\d\\.|(?<![\\w-])-)${escaped}(?:(?<=\\d)n)?(?!\\w|\\.\\d)`).test(text);
  });
}
