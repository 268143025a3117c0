import { AocError, shown } from "@aoc-workbench/core/host";
import { type Cached, tool } from "./bootstrap/cache.cjs";
import { type Launch, SOLVER_PROGRAM } from "./bootstrap/spawn.cjs";
import { build } from "./compile/build.ts";
import type { Job } from "./jobs.ts";
import type { Observer } from "./observer.ts";
import type { Plugin } from "./plugins/manifest.ts";
import type { Project } from "./project.ts";
import type { Call, Outline, SolveResult, solverTasks } from "./sandbox/inside/solver-tasks.ts";
import { bootAhead } from "./sandbox/processes.ts";
import type { Inspection, SolverEvent } from "./sandbox/protocol.ts";
import { type Outcome, Sandbox, unlessShuttingDown } from "./sandbox/sandbox.ts";
import { userFrames } from "./sandbox/stack.ts";

export interface HostOptions extends Pick<Launch, "isCaptured" | "lacksKeyboard"> {
  readonly project: Project;
  readonly observer: Observer;
  readonly timeoutSeconds?: number | undefined;
  readonly inspect?: Inspection | undefined;
  /** A file that exports no parts is run as it is, by `outline`. */
  readonly runsScripts?: boolean;
  /** Starts each next process while the present one works. For runs whose times are not shown. */
  readonly preparesNext?: boolean;
  /** Hears of the files that a solver uses. A fingerprint comes with those that it reads. */
  readonly onFile?: (path: string, fingerprint?: string) => void;
  /** Makes a solver whose printing is captured see a terminal, so that it prints in colour. */
  readonly showsTerminal?: boolean;
  /** The source of a sandbox program that serves further tasks. */
  readonly program?: string;
}

/** Says what a call is about, in progress and in errors. */
export interface Subject extends CallOptions {
  readonly label: string;
  readonly inputName?: string;
  readonly nodeFlags?: readonly string[];
}

/** For one call alone, in place of the host's options. */
export interface CallOptions extends Partial<Pick<HostOptions, "observer" | "timeoutSeconds">> {
  /** Stops the call, which then rejects with the code `STOPPED`. */
  readonly signal?: AbortSignal;
  readonly onWrite?: (path: string) => void;
}

type SolverTasks = typeof solverTasks;
type Served = Record<string, (puzzle: never, argument: never) => unknown>;

/** Calls into one plugin, as it was when first built. Each run gets a process of its own. */
export class PluginHost<Tasks extends Served = SolverTasks> {
  readonly plugin: Plugin;
  readonly project: Project;
  readonly #options: HostOptions;
  readonly #notes = new Set<string>();
  readonly #sandboxes = new Set<Sandbox>();
  /** Have run no task yet. The first may have loaded the day, for its outline. */
  readonly #ready: Promise<Sandbox>[] = [];
  #build: Promise<Cached> | undefined;
  #isClosed = false;
  /** How many it has begun. */
  runs = 0;

  constructor(plugin: Plugin, options: HostOptions) {
    this.plugin = plugin;
    this.project = options.project;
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

  /** Every call of this host runs the same snapshot, whatever is saved meanwhile. */
  build(): Promise<Cached> {
    this.#build ??= unlessShuttingDown().then(() =>
      build({ root: this.project.root, entry: this.plugin.entry }),
    );
    return this.#build;
  }

  /** Has processes for this many runs boot and compile the day, while something else goes on. */
  prepare(runs: number): void {
    while (this.#ready.length < runs) {
      const sandbox = this.#open({});
      // Its fault shows when it is used.
      sandbox.catch(() => {});
      this.#ready.push(sandbox);
    }
  }

  /** Starts processes for a later host, which may have another snapshot. */
  async bootAhead(count: number): Promise<void> {
    const launch = await this.#launch();
    if (!this.#isClosed) bootAhead(launch, count);
  }

  async outline(options?: CallOptions): Promise<Outline> {
    const { name, folder, isFile } = this.plugin;
    const label = isFile ? name : `Loading ${name} from ${shown(folder)}`;
    return (await this.#call("outline", undefined, { label, ...options })) as Outline;
  }

  async solve(job: Job, strategy: string, options?: CallOptions): Promise<SolveResult> {
    return (await this.#call("solve", callOf(job, strategy), {
      ...this.subject(job, strategy),
      ...options,
    })) as SolveResult;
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
    return { label: `${this.plugin.name} part ${part}${named}`, inputName: input.name };
  }

  /** Lets go of its waiting processes, such as the one that `outline` left waiting. */
  async rest(): Promise<void> {
    await Promise.allSettled(this.#ready.splice(0).map(async (sandbox) => (await sandbox).stop()));
  }

  /** Also stops a call that is under way, which then rejects with the code `STOPPED`. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#sandboxes].map((sandbox) => sandbox.stop()));
  }

  async #call(task: string, argument: unknown, subject: Subject): Promise<unknown> {
    const { label, inputName, observer = this.#options.observer } = subject;
    observer.begin(label);
    try {
      let outcome = await this.#attempt(task, argument, subject, false);
      if (outcome.kind === "failed" && outcome.failure.isShallow) {
        observer.note(
          `${label} overflowed the stack that this system grants. It runs again in a Worker, with a deeper one.`,
        );
        outcome = await this.#attempt(task, argument, subject, true);
      }
      if (outcome.kind === "done") return outcome.value;
      const { code, message, stack } = outcome.failure;
      const about = code === "BAD_INPUT" ? (inputName ?? label) : label;
      throw new AocError(code, [message, ...userFrames(stack)].join("\n"), { subject: about });
    } finally {
      observer.end();
    }
  }

  async #attempt(task: string, argument: unknown, subject: Subject, isInWorker: boolean): Promise<Outcome> {
    const {
      nodeFlags,
      signal,
      observer = this.#options.observer,
      timeoutSeconds = this.#options.timeoutSeconds,
    } = subject;
    const isUsual = !isInWorker && !nodeFlags;
    const opening =
      (isUsual ? this.#ready.shift() : undefined) ??
      this.#open({ nodeFlags, inWorkerAt: isInWorker ? this.#cwd : undefined });
    if (task !== "outline") this.runs++;
    if (this.#options.preparesNext) this.prepare(1);
    const sandbox = await opening;
    if (signal?.aborted) await sandbox.stop();
    this.#demandOpen(signal);
    signal?.addEventListener("abort", () => void sandbox.stop());
    const outcome = await sandbox.call(
      { task, argument },
      { event: (event) => this.#hear(event, subject), print: (text) => observer.print(text) },
      this.#options.inspect ? undefined : timeoutSeconds,
    );
    this.#demandOpen(signal);
    if (task === "outline" && outcome.kind === "done") this.#ready.unshift(opening);
    else this.#sandboxes.delete(sandbox);
    return outcome;
  }

  async #open(special: Pick<Launch, "nodeFlags" | "inWorkerAt">): Promise<Sandbox> {
    const { project, inspect, onFile, runsScripts, showsTerminal } = this.#options;
    const launch = { ...(await this.#launch()), ...special };
    this.#demandOpen();
    // The process starts first, so that the plugin is built while it boots.
    const sandbox = new Sandbox(launch);
    this.#sandboxes.add(sandbox);
    const accepts = !this.plugin.isFile ? "plugin" : runsScripts ? "script" : "functions";
    sandbox.enter({
      snapshot: (await this.build()).folder,
      root: project.root,
      cwd: this.#cwd,
      accepts,
      tellsFiles: onFile !== undefined,
      inspect,
      window: showsTerminal ? process.stderr.getWindowSize?.() : undefined,
    });
    return sandbox;
  }

  get #cwd(): string {
    return this.plugin.isFile ? this.plugin.folder : process.cwd();
  }

  async #launch(): Promise<Launch> {
    const { program = SOLVER_PROGRAM, isCaptured = false, lacksKeyboard = false } = this.#options;
    await unlessShuttingDown();
    return { program: await tool(program), isCaptured, lacksKeyboard };
  }

  #demandOpen(signal?: AbortSignal): void {
    if (this.#isClosed || signal?.aborted) throw new AocError("STOPPED", "Stopped.");
  }

  #hear(event: SolverEvent, { observer = this.#options.observer, onWrite }: CallOptions): void {
    const { onFile, isCaptured, lacksKeyboard } = this.#options;
    if (event.kind === "progress") observer.progress(event.share);
    else if (event.kind === "printed" && !isCaptured) observer.cede(event.isMidLine);
    else if (event.kind === "keyboard" && !lacksKeyboard) observer.cede();
    else if (event.kind === "keyboard")
      this.#noteOnce(`A solver can't read the keyboard here. Use plain aoc run ${this.plugin.name}`);
    else if (event.kind === "note") this.#noteOnce(event.text);
    else if (event.kind === "read") onFile?.(event.path, event.fingerprint);
    else if (event.kind === "wrote") {
      onFile?.(event.path);
      onWrite?.(event.path);
    }
  }

  /** Every run parses again, and would say the same again. */
  #noteOnce(text: string): void {
    if (!this.#notes.has(text)) this.#options.observer.note(text);
    this.#notes.add(text);
  }
}

export function callOf({ part, input, params }: Job, strategy: string): Call {
  return {
    part,
    strategy,
    text: input.text,
    ending: input.ending,
    isExample: input.source === "example",
    params,
  };
}
