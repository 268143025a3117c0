import { oneLine, paintStderr, printable } from "./style.ts";

const PROGRESS_DELAY_MS = 500;
const FRAME_MS = 100;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const BAR_WIDTH = 20;

const ERASE_LINE = "\r\x1b[K";
const CURSOR_UP = "\x1b[A";
const WRAPPING_OFF = "\x1b[?7l";
const WRAPPING_ON = "\x1b[?7h";

/** The work whose progress is shown. */
interface Task {
  readonly label: () => string;
  readonly startedAt: number;
  /** How much is done, from 0 to 1, if the work has said so. */
  fraction?: number;
}

/**
 * Writes all of standard error: messages, a solver's output and, on a terminal, the live lines.
 * Those stay below all other output, and are redrawn in place. They are the panel that a command
 * has set, if any, and then the progress of the current task.
 */
export class Status {
  readonly isInteractive: boolean = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  isClosed = false;
  /** The text that goes before every label, such as `[3/10] `. */
  labelPrefix = "";
  /** Called with each warning, for a report that repeats them. */
  onWarning: ((text: string) => void) | undefined;

  #task: Task | undefined;
  #panel: readonly string[] = [];
  #frameTimer: NodeJS.Timeout | undefined;
  /** The live lines that are on the screen now. */
  #liveLines: readonly string[] = [];
  /** Whether a solver has begun a line and not ended it. */
  #isMidLine = false;
  /** The writes that wait while another program has the terminal. */
  #deferred: (() => void)[] | undefined;

  get isSuspended(): boolean {
    return this.#deferred !== undefined;
  }

  /**
   * Starts a task, whose progress is shown once it has taken half a second. A label that is a
   * function is called anew for each frame.
   */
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

  /** Sets the lines that stay at the bottom of a terminal, while other output scrolls above. */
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

  /**
   * Stops drawing progress, because the solver uses the terminal itself. If it has printed,
   * `isMidLine` says whether it left a line open. If it reads the keyboard, that is undefined.
   */
  releaseTerminal(isMidLine?: boolean): void {
    this.#task = undefined;
    if (isMidLine === undefined) {
      this.#replaceLiveLines([]);
    } else {
      // The solver has erased the progress line itself, before it printed.
      this.forgetDrawn();
      this.#isMidLine = isMidLine;
    }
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
    if (!this.isInteractive) return;
    this.#frameTimer ??= setInterval(() => this.#draw(), FRAME_MS).unref();
  }

  #draw(): void {
    if (!this.isInteractive || this.isSuspended || this.isClosed) return;
    // Drawing now would overwrite a line that the solver has begun.
    if (this.#isMidLine) return;
    const lines = fitToScreen(this.#panel);
    const progressLine = this.#progressLine();
    if (progressLine !== undefined) lines.push(progressLine);
    this.#replaceLiveLines(lines);
  }

  #progressLine(): string | undefined {
    if (this.#task === undefined) return undefined;
    const { label, startedAt, fraction } = this.#task;
    const elapsedMs = Date.now() - startedAt;
    if (elapsedMs < PROGRESS_DELAY_MS) return undefined;
    const progress = progressText(elapsedMs, fraction);
    return paintStderr("dim", `${progress}  ${this.labelPrefix}${oneLine(label())}`);
  }

  #replaceLiveLines(lines: readonly string[]): void {
    const text = lines.join("\n");
    if (text === this.#liveLines.join("\n")) return;
    const erase = this.#liveLines.map(() => ERASE_LINE).join(CURSOR_UP);
    // With wrapping off, each line takes one row, and so can be erased.
    const draw = lines.length > 0 ? WRAPPING_OFF + text + WRAPPING_ON : "";
    process.stderr.write(erase + draw);
    this.#liveLines = lines;
  }
}

/** Cuts a tall panel to its first line and its end, since what scrolls off can't be erased. */
function fitToScreen(panel: readonly string[]): string[] {
  const maxRows = (process.stderr.rows || 24) - 2;
  if (panel.length <= maxRows) return [...panel];
  return [panel[0]!, ...panel.slice(-(maxRows - 1))];
}

/** Formats the elapsed time after a spinner, or after a bar if the progress is known. */
export function progressText(elapsedMs: number, fraction: number | undefined): string {
  const time = `${(elapsedMs / 1000).toFixed(1)} s`;
  if (fraction !== undefined && Number.isFinite(fraction)) {
    return `${progressBar(Math.min(Math.max(fraction, 0), 1))} ${time}`;
  }
  const frame = Math.floor(elapsedMs / FRAME_MS);
  return `${SPINNER[frame % SPINNER.length]} ${time}`;
}

function progressBar(fraction: number): string {
  const percent = `${Math.floor(fraction * 100)}%`.padStart(4);
  return `${"█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ${percent}`;
}
