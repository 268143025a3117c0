const warned = new Set<string>();

/** Warns of a likely mistake. It doesn't throw, because the result may still be right. */
export function warnOnce(message: string): void {
  if (!warned.has(message)) console.warn(`Warning: ${message}`);
  warned.add(message);
}
