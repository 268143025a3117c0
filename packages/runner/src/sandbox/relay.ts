import type { LaunchOptions } from "../bootstrap/spawn.cjs";
import type { Observer } from "../observer.ts";
import type { SolverEvent } from "./protocol.ts";
import type { Listener } from "./sandbox.ts";

export interface Audience extends Pick<LaunchOptions, "capturesOutput" | "ignoresStdin"> {
  readonly observer: Observer;
  /** Hears of the files that a solver uses. A fingerprint comes with those that it reads. */
  readonly onFile?: (path: string, fingerprint?: string) => void;
  readonly onWrite?: (path: string) => void;
}

/** Passes on what the runs of one plugin do on their way. */
export class Relay {
  hasReadStdin = false;
  readonly #pluginName: string;
  readonly #notes = new Set<string>();

  constructor(pluginName: string) {
    this.#pluginName = pluginName;
  }

  to(audience: Audience): Listener {
    return { event: (event) => this.#pass(event, audience), print: (text) => audience.observer.print(text) };
  }

  #pass(event: SolverEvent, { observer, onFile, onWrite, capturesOutput, ignoresStdin }: Audience): void {
    if (event.kind === "progress") observer.progress(event.share);
    else if (event.kind === "printed" && !capturesOutput) observer.releaseTerminal(event.isMidLine);
    else if (event.kind === "keyboard" && !ignoresStdin) {
      this.hasReadStdin = true;
      observer.releaseTerminal();
    } else if (event.kind === "keyboard")
      this.#noteOnce(
        `A solver can't read the keyboard here. Use plain aoc run ${this.#pluginName}`,
        observer,
      );
    else if (event.kind === "note") this.#noteOnce(event.text, observer);
    else if (event.kind === "read") onFile?.(event.path, event.fingerprint);
    else if (event.kind === "wrote") {
      onFile?.(event.path);
      onWrite?.(event.path);
    }
  }

  /** Every run parses again, and would say the same again. */
  #noteOnce(text: string, observer: Observer): void {
    if (!this.#notes.has(text)) observer.note(text);
    this.#notes.add(text);
  }
}
