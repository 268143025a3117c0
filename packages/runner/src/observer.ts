/** Hears what happens while the runner works. What of it is shown, and how, is the caller's affair. */
export interface Observer {
  /** A call into a plugin starts. */
  begin(label: string): void;
  progress(share: number): void;
  end(): void;
  /** A solver's printing, where that comes through the runner. */
  print(text: string): void;
  /** A solver has begun to use the terminal itself. */
  releaseTerminal(isMidLine?: boolean): void;
  note(text: string): void;
  warn(text: string): void;
}
