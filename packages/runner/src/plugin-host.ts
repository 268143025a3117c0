import { AocError, isAocError, type PuzzleOutline, puzzleName, shown } from "@aoc-workbench/core/host";
import { type Bundle, bundle } from "./bootstrap/cache.cjs";
import { WORKBENCH_ROOT } from "./bootstrap/root.cjs";
import { SOLVER_PROGRAM } from "./bootstrap/spawn.cjs";
import type { Job } from "./jobs.ts";
import type { Observer } from "./observer.ts";
import { buildPlugin } from "./plugins/build.ts";
import type { Plugin } from "./plugins/manifest.ts";
import type { Project } from "./project.ts";
import type { Call, SolveResult, solverTasks } from "./sandbox/inside/solver-tasks.ts";
import { Sandbox } from "./sandbox/sandbox.ts";

export interface HostOptions {
  readonly project: Project;
  readonly observer: Observer;
  readonly timeoutSeconds?: number | undefined;
  /** The source of a sandbox program that serves further tasks. */
  readonly program?: { readonly entry: string; readonly nodeFlags: readonly string[] };
}

/** Says what a call is about, in progress and in errors. */
export interface Subject {
  readonly label: string;
  readonly inputName?: string;
}

type SolverTasks = typeof solverTasks;
type Served = Record<string, (puzzle: never, argument: never) => unknown>;

/** Calls into one plugin. The sandbox is started when needed, and replaced after a failure. */
export class PluginHost<Tasks extends Served = SolverTasks> {
  readonly plugin: Plugin;
  readonly #options: HostOptions;
  readonly #notes = new Set<string>();
  #sandbox: Sandbox | undefined;
  #program: Promise<Bundle> | undefined;
  #build: Promise<Bundle> | undefined;
  #isClosed = false;

  constructor(plugin: Plugin, options: HostOptions) {
    this.plugin = plugin;
    this.#options = options;
  }

  /** Runs `work`, and leaves no process behind. */
  static async use<Result, Tasks extends Served = SolverTasks>(
    plugin: Plugin,
    options: HostOptions,
    work: (host: PluginHost<Tasks>) => Promise<Result>,
  ): Promise<Result> {
    const host = new PluginHost<Tasks>(plugin, options);
    try {
      return await work(host);
    } finally {
      await host.close();
    }
  }

  /** The plugin's bundle. Every call of this host runs the same one. */
  build(): Promise<Bundle> {
    this.#build ??= buildPlugin(this.plugin, this.#options.project);
    return this.#build;
  }

  async outline(): Promise<PuzzleOutline> {
    const label = `Loading ${puzzleName(this.plugin)} from ${shown(this.plugin.folder)}`;
    return (await this.#call("outline", undefined, { label })) as PuzzleOutline;
  }

  async solve(job: Job, strategy: string): Promise<SolveResult> {
    return (await this.#call("solve", callOf(job, strategy), this.subject(job, strategy))) as SolveResult;
  }

  call<Name extends keyof Tasks & string>(
    task: Name,
    argument: Parameters<Tasks[Name]>[1],
    subject: Subject,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    return this.#call(task, argument, subject) as Promise<Awaited<ReturnType<Tasks[Name]>>>;
  }

  subject({ part, input }: Job, strategy: string): Subject {
    const named = strategy === "default" ? "" : ` (${strategy})`;
    return { label: `${puzzleName(this.plugin)} part ${part}${named}`, inputName: input.name };
  }

  /** Ends the present process, so that the next call gets a fresh one. */
  async restart(): Promise<void> {
    await this.#sandbox?.stop();
  }

  /** Also stops a call that is under way, which then rejects with the code `STOPPED`. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.restart();
  }

  async #call(task: string, argument: unknown, { label, inputName }: Subject): Promise<unknown> {
    const { observer, timeoutSeconds } = this.#options;
    observer.begin(label);
    try {
      // The process starts first, so that the plugin is built while it boots.
      await this.#start();
      const { file } = await this.build();
      const sandbox = await this.#start();
      return await sandbox.call({ task, file, argument }, timeoutSeconds);
    } catch (error) {
      if (!isAocError(error)) throw error;
      throw error.about(error.code === "BAD_INPUT" ? (inputName ?? label) : label);
    } finally {
      observer.end();
    }
  }

  async #start(): Promise<Sandbox> {
    const { observer, program } = this.#options;
    this.#program ??= bundle({ entry: program?.entry ?? SOLVER_PROGRAM, kind: "tool", root: WORKBENCH_ROOT });
    const { file } = await this.#program;
    if (this.#isClosed) throw new AocError("STOPPED", "Stopped.");
    if (this.#sandbox === undefined || this.#sandbox.isStopped) {
      const listener = {
        print: (text: string): void => observer.print(text),
        progress: (share: number): void => observer.progress(share),
        note: (text: string): void => {
          // Every run parses again, and would say the same again.
          if (!this.#notes.has(text)) observer.note(text);
          this.#notes.add(text);
        },
      };
      this.#sandbox = new Sandbox(file, listener, program?.nodeFlags);
    }
    return this.#sandbox;
  }
}

export function callOf({ part, input, params }: Job, strategy: string): Call {
  return { part, strategy, text: input.text, params };
}
