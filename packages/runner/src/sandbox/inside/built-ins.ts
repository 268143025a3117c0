const { getOwnPropertyDescriptors, defineProperties } = Object;
const PROTOTYPES = [Array.prototype, String.prototype, RegExp.prototype];
const ORIGINALS = PROTOTYPES.map(
  (prototype) => getOwnPropertyDescriptors(prototype) as PropertyDescriptorMap,
);

/** Puts back the methods that a solver has replaced, before a failure is put into words. */
export function restoreBuiltIns(): void {
  for (let at = 0; at < PROTOTYPES.length; at++) {
    try {
      defineProperties(PROTOTYPES[at], ORIGINALS[at]!);
    } catch {
      // The solver has frozen it.
    }
  }
}
