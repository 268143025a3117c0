import { AocError, displayPath, type Job } from "@aoc-workbench/core/host";
import { build, type CacheEntry, ensureBundle } from "@aoc-workbench/loader";
import { type LaunchOptions, SOLVER_PROGRAM } from "./bootstrap/spawn.cjs";
import type { PageReader } from "./examples/page-reader.ts";
import { assertSameInput } from "./input.ts";
import type { Observer } from "./observer.ts";
import type { Plugin } from "./plugins/manifest.ts";
import type { Project } from "./project.ts";
import { failureToError } from "./sandbox/failure-error.ts";
import type { Outline, SolveResult, solverTasks } from "./sandbox/inside/solver-tasks.ts";
import * as pool from "./sandbox/pool.ts";
import type {
  FileEvent,
  InspectOptions,
  Outcome,
  ScriptOutcome,
  SolverEvent,
  TaskRequest,
} from "./sandbox/protocol.ts";
import { hangIfShuttingDown, type Sandbox, type SharedConfig } from "./sandbox/sandbox.ts";

export interface HostOptions extends Pick<LaunchOptions, "capturesOutput" | "ignoresStdin"> {
  readonly project: Project;
  readonly pageReader: PageReader;
  readonly observer: Observer;
  /** Receives what solvers do to files. `callEnd` resolves when that call is over. */
  readonly onFileEvent?: (event: FileEvent, callEnd: Promise<unknown>) => void;
  /** Receives captured printing in place of the observer. */
  readonly onOutput?: (text: string) => void;
  /** The user's time limit for each call. */
  readonly timeoutSeconds?: number | undefined;
  readonly inspect?: InspectOptions | undefined;
  /** Makes a solver whose printing is captured see a terminal, so that it prints in colour. */
  readonly emulatesTty?: boolean;
  /** The source file of a sandbox program that serves more tasks than the default one. */
  readonly program?: string;
}

/** These options override the host's for one call. */
export interface CallOptions
  extends Partial<Pick<HostOptions, "observer" | "timeoutSeconds" | "onFileEvent">> {
  /** Stops the call, which then rejects with the code `STOPPED`. */
  readonly signal?: AbortSignal;
  /** The time limit, unless the user has set one. */
  readonly defaultTimeoutSeconds?: number;
}

/** Names a call in progress lines and in errors. */
export interface CallInfo extends CallOptions, Pick<TaskRequest, "profiler"> {
  readonly label: string;
  /** The subject of an error that is the fault of the input. */
  readonly inputName?: string;
}

type SolverTasks = typeof solverTasks;
type TaskMap = Record<string, (puzzle: never, argument: never, stopProfiler: never) => unknown>;

/**
 * Calls into one plugin, as it was when first built. Each run gets a sandbox of its own from the
 * pool. A failure is thrown as an `AocError`, and events go to the observer.
 */
export class PluginHost<Tasks extends TaskMap = SolverTasks> {
  readonly project: Project;
  readonly pageReader: PageReader;
  readonly observer: Observer;
  readonly #shownNotes = new Set<string>();
  readonly #busySandboxes = new Set<Sandbox>();
  #build: Promise<CacheEntry> | undefined;
  /** This is set once the plugin is built. The pool tells hosts apart by its identity. */
  #config: SharedConfig | undefined;
  #hasReadStdin = false;
  #isClosed = false;

  constructor(
    readonly plugin: Plugin,
    private readonly options: HostOptions,
  ) {
    this.project = options.project;
    this.pageReader = options.pageReader;
    this.observer = options.observer;
  }

  /** Runs `work`, and leaves no process of this plugin behind. */
  static use<Result>(
    plugin: Plugin,
    options: HostOptions,
    work: (host: PluginHost) => Promise<Result>,
  ): Promise<Result> {
    const host = new PluginHost(plugin, options);
    return work(host).finally(() => host.close());
  }

  /** Builds the plugin once, so that every call of this host uses the same snapshot. */
  build(): Promise<CacheEntry> {
    this.#build ??= hangIfShuttingDown().then(() => build(this.project.root, this.plugin.entry));
    return this.#build;
  }

  /** Boots sandboxes for this many calls in the background. Any left over serve a later host. */
  prewarm(calls: number): void {
    // An error is ignored here, because the first call meets it again.
    this.#launchOptions().then(
      (launch) => pool.fill(launch, this.#config, calls),
      () => {},
    );
  }

  /** Loads the day, and returns its parameters, parts and examples. */
  outline(options?: CallOptions): Promise<Outline> {
    const { name, folder, isFile } = this.plugin;
    const label = isFile ? name : `Loading ${name} from ${displayPath(folder)}`;
    return this.#call({ task: "outline" }, { label, ...options });
  }

  /** Runs a user's file as `node FILE` would, unless it proves to have parts. */
  runScript({ profiler }: Pick<TaskRequest, "profiler"> = {}): Promise<ScriptOutcome> {
    return this.#call({ task: "script", profiler }, { label: this.plugin.name });
  }

  solve(job: Job, options?: CallOptions): Promise<SolveResult> {
    return this.#call({ task: "solve", argument: job }, { ...this.describeJob(job), ...options });
  }

  /** Runs any task that the sandbox's program serves. */
  call<Name extends keyof Tasks & string>(
    task: Name,
    argument: Parameters<Tasks[Name]>[1],
    info: CallInfo,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    return this.#call({ task, argument, profiler: info.profiler }, info);
  }

  describeJob({ part, strategy, input }: Job): CallInfo {
    const suffix = strategy === "default" ? "" : ` (${strategy})`;
    return { label: `${this.plugin.name} part ${part}${suffix}`, inputName: input.name };
  }

  /** Stops this plugin's idle sandboxes, such as the one that `outline` has left. */
  async release(): Promise<void> {
    if (this.#config) await pool.stop(this.#config);
  }

  /** Stops all this plugin's sandboxes. A call under way rejects with the code `STOPPED`. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const stops = [...this.#busySandboxes].map((sandbox) => sandbox.stop());
    await Promise.all([this.release(), ...stops]);
  }

  async #call<Result>(request: TaskRequest, info: CallInfo): Promise<Result> {
    const options = { ...this.options, ...info };
    const { label, inputName = label, observer } = options;
    observer.begin(label);
    try {
      let outcome = await this.#runInSandbox(request, options);
      if (outcome.kind === "failed" && outcome.failure.hasSmallStack) {
        outcome = await this.#repeatInWorker(request, options);
      }
      if (outcome.kind === "done") return outcome.value as Result;

      const subject = outcome.failure.code === "BAD_INPUT" ? inputName : label;
      throw failureToError(outcome.failure, subject, this.plugin);
    } finally {
      observer.end();
    }
  }

  #repeatInWorker(request: TaskRequest, options: HostOptions & CallInfo): Promise<Outcome> {
    const { label, observer } = options;
    const cause = "overflowed the stack that this system grants";
    // A second run would find a piped or redirected stdin at its end, and give a wrong answer.
    if (this.#hasReadStdin && !process.getBuiltinModule("node:tty").isatty(0)) {
      throw new AocError("STACK_OVERFLOW", `It ${cause}, and must run again with a deeper one.`, {
        subject: label,
        advice: "But it has used up its standard input. Have it read a file instead.",
      });
    }
    observer.note(`${label} ${cause}. It runs again in a Worker, with a deeper one.`);
    return this.#runInSandbox(request, options, this.#config!.cwd);
  }

  async #runInSandbox(
    request: TaskRequest,
    options: HostOptions & CallInfo,
    workerCwd?: string,
  ): Promise<Outcome> {
    const { signal, inspect, timeoutSeconds = options.defaultTimeoutSeconds } = options;
    const launch = { ...(await this.#launchOptions()), workerCwd };
    // The process starts first, so that the plugin is built while it boots.
    pool.fill(launch, this.#config, 1);
    const snapshot = await this.build();
    await hangIfShuttingDown();
    this.#throwIfStopped(signal);

    const sandbox = this.#takeSandbox(launch, snapshot);
    signal?.addEventListener("abort", () => void sandbox.stop());
    const ownInputs: string[] = [];
    const call: Promise<Outcome> = sandbox.call(request, {
      onEvent: (event) => {
        if (event.kind === "own-input") ownInputs.push(event.path);
        else this.#handleEvent(event, options, call);
      },
      onOutput: options.onOutput ?? ((text) => options.observer.print(text)),
      timeoutSeconds: inspect ? undefined : timeoutSeconds,
    });
    const outcome = await call;

    this.#busySandboxes.delete(sandbox);
    this.#throwIfStopped(signal);
    if (sandbox.isAlive) pool.giveBack(sandbox);
    for (const path of ownInputs) {
      assertSameInput(path, (request.argument as Job).input, options.label);
    }
    return outcome;
  }

  #takeSandbox(launch: LaunchOptions, snapshot: CacheEntry): Sandbox {
    if (this.#config === undefined) {
      this.#config = this.#createConfig(snapshot.folder);
      pool.configure(launch, this.#config);
    }
    const sandbox = pool.take(launch, this.#config);
    this.#busySandboxes.add(sandbox);
    return sandbox;
  }

  #handleEvent(event: SolverEvent, options: HostOptions, callEnd: Promise<unknown>): void {
    const { observer } = options;
    switch (event.kind) {
      case "progress":
        observer.progress(event.share);
        break;
      case "note":
        this.#noteOnce(event.text, observer);
        break;
      case "printed":
        if (!options.capturesOutput) observer.releaseTerminal(event.isMidLine);
        break;
      case "keyboard":
        this.#handleKeyboard(options);
        break;
      case "read":
      case "wrote":
      case "children":
        options.onFileEvent?.(event, callEnd);
        break;
    }
  }

  #handleKeyboard({ observer, ignoresStdin }: HostOptions): void {
    if (ignoresStdin) {
      const advice = `Use plain aoc run ${this.plugin.name}`;
      this.#noteOnce(`A solver can't read the keyboard here. ${advice}`, observer);
    } else {
      this.#hasReadStdin = true;
      observer.releaseTerminal();
    }
  }

  /** Every run parses the input again, and would repeat the parser's notes. */
  #noteOnce(text: string, observer: Observer): void {
    if (!this.#shownNotes.has(text)) observer.note(text);
    this.#shownNotes.add(text);
  }

  async #launchOptions(): Promise<LaunchOptions> {
    const { program = SOLVER_PROGRAM, capturesOutput = false, ignoresStdin = false } = this.options;
    const launch = { program: await ensureBundle(program), capturesOutput, ignoresStdin };
    await hangIfShuttingDown();
    return launch;
  }

  #createConfig(snapshot: string): SharedConfig {
    const { cwd = process.cwd(), isFile, args = [], trimsInput = false } = this.plugin;
    const { inspect, onFileEvent, emulatesTty } = this.options;
    const window = emulatesTty ? process.stderr.getWindowSize?.() : undefined;
    return {
      snapshot,
      cwd,
      file: isFile ? { args, trimsInput } : undefined,
      reportsFiles: onFileEvent !== undefined,
      inspect,
      window,
    };
  }

  #throwIfStopped(signal: AbortSignal | undefined): void {
    if (this.#isClosed || signal?.aborted) throw new AocError("STOPPED", "Stopped.");
  }
}
