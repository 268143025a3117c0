import { oneLine, paintError, printable } from "./style.ts";

const QUIET_MS = 500;
const FRAME_MS = 100;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const BAR_WIDTH = 20;

/** Owns standard error: messages, a solver's printing and, on a terminal, the live lines below them. */
export class Status {
  readonly isInteractive: boolean = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  #work: { label: string; readonly begun: number; share?: number } | undefined;
  #labelPrefix = "";
  #panel: readonly string[] = [];
  #timer: NodeJS.Timeout | undefined;
  #drawn: readonly string[] = [];
  #isMidLine = false;
  /** The writes that wait while another program has the terminal. */
  #deferred: (() => void)[] | undefined;
  isClosed = false;
  /** Those given so far, for a report that repeats them. */
  readonly warnings: string[] = [];

  get isSuspended(): boolean {
    return this.#deferred !== undefined;
  }

  /** Starts a piece of work, which is shown once it has taken half a second. */
  begin(label: string): void {
    this.end();
    this.#work = { label, begun: Date.now() };
    this.#keepDrawing();
  }

  progress(share: number): void {
    if (this.#work && Number.isFinite(share)) this.#work.share = share;
  }

  relabel(label: string): void {
    if (this.#work) this.#work.label = label;
  }

  /** Sets the text that goes before every label from now on, such as `[3/10] `. */
  setLabelPrefix(prefix: string): void {
    this.#labelPrefix = prefix;
  }

  end(): void {
    this.#work = undefined;
    this.#finishLine();
    this.#draw();
  }

  /** Lines that stay at the foot of a terminal, while all else scrolls by above them. */
  showPanel(lines: readonly string[]): void {
    this.#panel = lines;
    this.#keepDrawing();
    this.#draw();
  }

  /** Takes the live lines out of the way of a write. The next frame brings them back. */
  writeAbove(write: () => void): void {
    this.#replace([]);
    if (this.#deferred) this.#deferred.push(write);
    else write();
  }

  /** Writes nothing while another program, such as a pager, has the terminal. */
  async suspendWhile<Result>(work: () => Promise<Result>): Promise<Result> {
    const deferred: (() => void)[] = [];
    this.#replace([]);
    this.#deferred = deferred;
    try {
      return await work();
    } finally {
      this.#deferred = undefined;
      for (const write of deferred) write();
    }
  }

  /** For when others may have written below the live lines, which then can't be erased. */
  forgetDrawn(): void {
    this.#drawn = [];
  }

  /** Erases the live lines for good, as the program ends. */
  close(): void {
    this.isClosed = true;
    this.#finishLine();
    this.#replace([]);
  }

  /** Passes on a solver's own printing, untouched. */
  print(text: string): void {
    this.writeAbove(() => process.stderr.write(text));
    this.#isMidLine = !text.endsWith("\n");
  }

  /** A solver uses the terminal itself, so no more progress is drawn for it. */
  releaseTerminal(isMidLine?: boolean): void {
    this.#work = undefined;
    // One that prints has erased the line.
    if (isMidLine === undefined) this.#replace([]);
    this.#drawn = [];
    this.#isMidLine = isMidLine ?? this.#isMidLine;
  }

  note(text: string): void {
    this.#line(paintError("dim", printable(text)));
  }

  warn(text: string): void {
    this.warnings.push(text);
    this.#line(`${paintError("yellow", "Warning:")} ${printable(text)}`);
  }

  error(text: string): void {
    this.#line(`${paintError("red", "Error:")} ${printable(text)}`);
  }

  #line(text: string): void {
    this.#finishLine();
    this.print(`${text}\n`);
  }

  #finishLine(): void {
    if (this.#isMidLine) this.print("\n");
  }

  #keepDrawing(): void {
    if (this.isInteractive) this.#timer ??= setInterval(() => this.#draw(), FRAME_MS).unref();
  }

  #draw(): void {
    // Drawing now would overwrite a line that the solver has begun.
    if (!this.isInteractive || this.#isMidLine || this.isSuspended || this.isClosed) return;
    const room = (process.stderr.rows || 24) - 2;
    const panel = this.#panel.length > room ? [this.#panel[0]!, ...this.#panel.slice(1 - room)] : this.#panel;
    this.#replace([...panel, ...this.#progressLine()]);
  }

  #progressLine(): string[] {
    const elapsed = Date.now() - (this.#work?.begun ?? 0);
    if (this.#work === undefined || elapsed < QUIET_MS) return [];
    const { share, label } = this.#work;
    return [paintError("dim", `${progressText(elapsed, share)}  ${this.#labelPrefix}${oneLine(label)}`)];
  }

  #replace(lines: readonly string[]): void {
    if (lines.join("\n") === this.#drawn.join("\n")) return;
    const erase = this.#drawn.map(() => "\r\x1b[K").join("\x1b[A");
    // With wrapping off, each line takes one row, and so can be erased.
    process.stderr.write(lines.length > 0 ? `${erase}\x1b[?7l${lines.join("\n")}\x1b[?7h` : erase);
    this.#drawn = lines;
  }
}

/** A spinner, or a bar where the share that is done is known, and the time so far. */
export function progressText(elapsedMs: number, share: number | undefined): string {
  const spinner = SPINNER[Math.floor(elapsedMs / FRAME_MS) % SPINNER.length];
  const sign = Number.isFinite(share) ? bar(Math.min(Math.max(share!, 0), 1)) : spinner;
  return `${sign} ${(elapsedMs / 1000).toFixed(1)} s`;
}

function bar(share: number): string {
  const percent = `${Math.floor(share * 100)}%`.padStart(4);
  return `${"█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ${percent}`;
}
