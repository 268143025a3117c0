/** Receives the runner's events. The caller decides which of them to show, and how. */
export interface Observer {
  /** Called when a call into a plugin starts. */
  begin(label: string): void;
  progress(share: number): void;
  end(): void;
  /** Receives a solver's output, where that is piped through the runner. */
  print(text: string): void;
  /** Called when a solver starts to use the terminal itself. */
  releaseTerminal(isMidLine?: boolean): void;
  note(text: string): void;
  warn(text: string): void;
}
