import { oneLine, paintStderr, printable } from "./style.ts";

const PROGRESS_DELAY_MS = 500;
const FRAME_MS = 100;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const BAR_WIDTH = 20;

/** Writes all of standard error: messages, a solver's output and, on a terminal, the live lines below them. */
export class Status {
  readonly isInteractive: boolean = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  #task:
    | { readonly label: () => string; readonly startedAt: number; fraction?: number }
    | undefined;
  /** The text that goes before every label, such as `[3/10] `. */
  labelPrefix = "";
  #panel: readonly string[] = [];
  #timer: NodeJS.Timeout | undefined;
  #liveLines: readonly string[] = [];
  #isMidLine = false;
  /** The writes that wait while another program has the terminal. */
  #deferred: (() => void)[] | undefined;
  isClosed = false;
  /** Called with each warning, for a report that repeats them. */
  onWarning: ((text: string) => void) | undefined;

  get isSuspended(): boolean {
    return this.#deferred !== undefined;
  }

  /** Starts a task, whose progress is shown once it has taken half a second. A function labels each frame anew. */
  begin(label: string | (() => string)): void {
    this.end();
    this.#task = { label: typeof label === "string" ? () => label : label, startedAt: Date.now() };
    this.#startTimer();
  }

  progress(fraction: number): void {
    if (this.#task && Number.isFinite(fraction)) this.#task.fraction = fraction;
  }

  end(): void {
    this.#task = undefined;
    this.#finishLine();
    this.#draw();
  }

  /** Sets the lines that stay at the bottom of a terminal, while other output scrolls above them. */
  showPanel(lines: readonly string[]): void {
    this.#panel = lines;
    this.#startTimer();
    this.#draw();
  }

  /** Erases the live lines before a write. The next frame draws them again. */
  writeAbove(write: () => void): void {
    this.#replaceLiveLines([]);
    if (this.#deferred) this.#deferred.push(write);
    else write();
  }

  /** Defers all writes while another program, such as a pager, has the terminal. */
  async suspendWhile<Result>(work: () => Promise<Result>): Promise<Result> {
    const deferred: (() => void)[] = [];
    this.#replaceLiveLines([]);
    this.#deferred = deferred;
    try {
      return await work();
    } finally {
      this.#deferred = undefined;
      for (const write of deferred) write();
    }
  }

  /** Gives up erasing the live lines, because another program may have written below them. */
  forgetDrawn(): void {
    this.#liveLines = [];
  }

  /** Erases the live lines for good, as the program ends. */
  close(): void {
    this.isClosed = true;
    this.#finishLine();
    this.#replaceLiveLines([]);
  }

  /** Writes a solver's own output unchanged. */
  print(text: string): void {
    this.writeAbove(() => process.stderr.write(text));
    this.#isMidLine = !text.endsWith("\n");
  }

  /** Stops drawing progress, because the solver uses the terminal itself. */
  releaseTerminal(isMidLine?: boolean): void {
    this.#task = undefined;
    // A solver that passes `isMidLine` has printed, and has erased the progress line itself.
    if (isMidLine === undefined) this.#replaceLiveLines([]);
    this.#liveLines = [];
    this.#isMidLine = isMidLine ?? this.#isMidLine;
  }

  note(text: string): void {
    this.#printLine(paintStderr("dim", printable(text)));
  }

  warn(text: string): void {
    this.onWarning?.(text);
    this.#printLine(`${paintStderr("yellow", "Warning:")} ${printable(text)}`);
  }

  error(text: string): void {
    this.#printLine(`${paintStderr("red", "Error:")} ${printable(text)}`);
  }

  #printLine(text: string): void {
    this.#finishLine();
    this.print(`${text}\n`);
  }

  #finishLine(): void {
    if (this.#isMidLine) this.print("\n");
  }

  #startTimer(): void {
    if (this.isInteractive) this.#timer ??= setInterval(() => this.#draw(), FRAME_MS).unref();
  }

  #draw(): void {
    // Drawing now would overwrite a line that the solver has begun.
    if (!this.isInteractive || this.#isMidLine || this.isSuspended || this.isClosed) return;
    const maxRows = (process.stderr.rows || 24) - 2;
    const panel =
      this.#panel.length > maxRows
        ? [this.#panel[0]!, ...this.#panel.slice(1 - maxRows)]
        : this.#panel;
    this.#replaceLiveLines([...panel, ...this.#progressLine()]);
  }

  #progressLine(): string[] {
    const elapsed = Date.now() - (this.#task?.startedAt ?? 0);
    if (this.#task === undefined || elapsed < PROGRESS_DELAY_MS) return [];
    const { fraction, label } = this.#task;
    return [
      paintStderr(
        "dim",
        `${progressText(elapsed, fraction)}  ${this.labelPrefix}${oneLine(label())}`,
      ),
    ];
  }

  #replaceLiveLines(lines: readonly string[]): void {
    if (lines.join("\n") === this.#liveLines.join("\n")) return;
    const erase = this.#liveLines.map(() => "\r\x1b[K").join("\x1b[A");
    // With wrapping off, each line takes one row, and so can be erased.
    process.stderr.write(lines.length > 0 ? `${erase}\x1b[?7l${lines.join("\n")}\x1b[?7h` : erase);
    this.#liveLines = lines;
  }
}

/** Formats the elapsed time after a spinner, or after a bar if the progress is known. */
export function progressText(elapsedMs: number, fraction: number | undefined): string {
  const spinner = SPINNER[Math.floor(elapsedMs / FRAME_MS) % SPINNER.length];
  const indicator = Number.isFinite(fraction)
    ? progressBar(Math.min(Math.max(fraction!, 0), 1))
    : spinner;
  return `${indicator} ${(elapsedMs / 1000).toFixed(1)} s`;
}

function progressBar(fraction: number): string {
  const percent = `${Math.floor(fraction * 100)}%`.padStart(4);
  return `${"█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ${percent}`;
}
