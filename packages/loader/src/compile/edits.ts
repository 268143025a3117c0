/** Replaces the code between two offsets with `text`. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

/** The edits may come in any order, and must not overlap. */
export function applyEdits(code: string, edits: readonly Edit[]): string {
  // Working from the end keeps the offsets of the remaining edits valid.
  const lastFirst = edits.toSorted((a, b) => b.start - a.start || b.end - a.end);
  let edited = code;
  for (const { start, end, text } of lastFirst) {
    edited = edited.slice(0, start) + text + edited.slice(end);
  }
  return edited;
}
