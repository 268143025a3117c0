import { oneLine, paintError, printable } from "./style.ts";

const QUIET_MS = 500;
const FRAME_MS = 100;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const BAR_WIDTH = 20;

/** Owns standard error: messages, a solver's printing and, on a terminal, one line of progress below them. */
export class Status {
  /** Goes before the label, as in `3/10`. */
  prefix = "";
  #label = "";
  #share: number | undefined;
  #begun = 0;
  #timer: NodeJS.Timeout | undefined;
  #isDrawn = false;
  #isMidLine = false;

  /** Starts a piece of work, which is shown once it has taken half a second. */
  begin(label: string): void {
    this.end();
    if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
    this.#label = label;
    this.#share = undefined;
    this.#begun = Date.now();
    this.#timer = setInterval(() => this.#draw(), FRAME_MS).unref();
  }

  progress(share: number): void {
    if (Number.isFinite(share)) this.#share = Math.min(Math.max(share, 0), 1);
  }

  relabel(label: string): void {
    this.#label = label;
  }

  end(): void {
    clearInterval(this.#timer);
    this.#erase();
    this.#finishLine();
  }

  /** Passes on a solver's own printing, untouched. */
  print(text: string): void {
    this.#erase();
    process.stderr.write(text);
    this.#isMidLine = !text.endsWith("\n");
  }

  /** A solver uses the terminal itself, so no more progress is drawn for it. */
  cede(isMidLine?: boolean): void {
    clearInterval(this.#timer);
    // One that prints has erased the line.
    if (isMidLine === undefined) this.#erase();
    this.#isDrawn = false;
    this.#isMidLine = isMidLine ?? this.#isMidLine;
  }

  note(text: string): void {
    this.#line(paintError("dim", printable(text)));
  }

  warn(text: string): void {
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

  #draw(): void {
    const elapsed = Date.now() - this.#begun;
    // Drawing now would overwrite a line that the solver has begun.
    if (elapsed < QUIET_MS || this.#isMidLine) return;
    const spinner = SPINNER[Math.floor(elapsed / FRAME_MS) % SPINNER.length];
    const sign = this.#share === undefined ? spinner : bar(this.#share);
    const line = `${sign} ${(elapsed / 1000).toFixed(1)} s  ${this.prefix}${oneLine(this.#label)}`;
    process.stderr.write(`\r${paintError("dim", line.slice(0, (process.stderr.columns || 80) - 1))}\x1b[K`);
    this.#isDrawn = true;
  }

  #erase(): void {
    if (this.#isDrawn) process.stderr.write("\r\x1b[K");
    this.#isDrawn = false;
  }
}

function bar(share: number): string {
  const percent = `${Math.floor(share * 100)}%`.padStart(4);
  return `${"█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ${percent}`;
}
