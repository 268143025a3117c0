const said = new Set<string>();

/** Points out a slip that need not spoil the result, so the program goes on. */
export function warnOnce(message: string): void {
  if (!said.has(message)) console.warn(`Warning: ${message}`);
  said.add(message);
}
