const { getOwnPropertyDescriptors, defineProperties } = Object;
const HOMES = [Array.prototype, String.prototype, RegExp.prototype];
const ORIGINALS = HOMES.map((home) => getOwnPropertyDescriptors(home) as PropertyDescriptorMap);

/** Puts back the methods that a solver has replaced, before a failure is put into words. */
export function restoreBuiltIns(): void {
  for (let at = 0; at < HOMES.length; at++) {
    try {
      defineProperties(HOMES[at], ORIGINALS[at]!);
    } catch {
      // The solver has frozen it.
    }
  }
}
