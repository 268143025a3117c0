import fc from "fast-check";
import { expect, test } from "vitest";
import { chineseRemainder, gcd, lcm, mergeRanges, mod, modPow } from "./index.ts";

const upTo = (length) => [...Array(length).keys()];
const size = fc.integer({ min: 1, max: 12 });
const value = fc.integer({ min: -30, max: 30 });

test("number theory agrees with counting", () => {
  fc.assert(
    fc.property(size, size, value, value, (m, n, a, b) => {
      expect(gcd(m, -n)).toBe(upTo(13).findLast((d) => m % d === 0 && n % d === 0));
      expect(lcm([m, n])).toBe(upTo(145).find((x) => x > 0 && x % m === 0 && x % n === 0));
      const remainder = (a + 30 * m) % m;
      expect(mod(a, m)).toBe(remainder);
      expect(mod(BigInt(a), BigInt(m))).toBe(BigInt(remainder));
      expect(modPow(a, n, m)).toBe(Number(mod(BigInt(a) ** BigInt(n), BigInt(m))));

      const pairs = [
        [a, m],
        [b, n],
      ];
      const least = upTo(m * n).find((x) => (x - a) % m === 0 && (x - b) % n === 0);
      if (least === undefined) expect(() => chineseRemainder(pairs)).toThrow("No number");
      else expect(chineseRemainder(pairs)).toBe(least);
    }),
    { numRuns: 500 },
  );
});

test("numbers of any size give what bigints give", () => {
  // Up to this modulus, modPow works without bigints.
  const maxSmallModulus = 94_906_265;
  const edges = fc.constantFrom(0, -(2 ** 31), maxSmallModulus, 2 ** 53 - 1);
  const anyInteger = fc.oneof(fc.integer(), fc.maxSafeInteger(), edges);
  fc.assert(
    fc.property(anyInteger, anyInteger, size, (a, b, sharedFactor) => {
      const x = Math.trunc(a / 12) * sharedFactor;
      const y = Math.trunc(b / 12) * sharedFactor;
      expect(gcd(x, y)).toBe(Number(gcd(BigInt(x), BigInt(y))));

      const modulus = Math.abs(b) || 1;
      expect(mod(a, modulus)).toBe(Number(mod(BigInt(a), BigInt(modulus))));

      const exponent = modulus;
      const smallModulus = 1 + (modulus % (maxSmallModulus + 1));
      for (const each of [modulus, smallModulus]) {
        expect(modPow(a, exponent, each)).toBe(Number(modPow(BigInt(a), exponent, each)));
      }
    }),
    { numRuns: 1000 },
  );
});

test("gcd and lcm take zeros, negative numbers and any kind of list", () => {
  expect(lcm(0, 0)).toBe(0);
  expect(lcm(-4, 6)).toBe(12);
  expect(gcd([])).toBe(0);
  expect(lcm([])).toBe(1);
  expect(gcd([-4])).toBe(4);
  expect(gcd([6, 2n ** 70n])).toBe(2);
  expect([4, 6, 10].reduce(lcm)).toBe(60);
  expect(lcm(new Set([4, 6, 10]))).toBe(60);
});

test("a negative exponent gives the modular inverse", () => {
  expect(modPow(3, -1, 7)).toBe(5);
});

test("a result is exact or an error", () => {
  expect(modPow(2 ** 52, 2, 2 ** 53 - 1)).toBe(2 ** 51);
  expect(lcm(2n ** 40n, 3n ** 30n)).toBe(2n ** 40n * 3n ** 30n);
  expect(() => lcm(2 ** 40, 3 ** 30)).toThrow("2^53");
  expect(() => mod(2 ** 53, 7)).toThrow("2^53");
  expect(() => gcd(0.5, 2)).toThrow("2^53");
});

test("merged ranges hold the same integers, and don't touch", () => {
  const anyRange = fc.tuple(value, fc.nat(6)).map(([from, more]) => [5 * from, 5 * from + more]);
  const integersOf = ([from, to]) => upTo(to - from + 1).map((at) => from + at);
  fc.assert(
    fc.property(fc.array(anyRange, { size: "large" }), (ranges) => {
      const merged = mergeRanges(ranges);
      const covered = [...new Set(ranges.flatMap(integersOf))].sort((a, b) => a - b);
      expect(merged.flatMap(integersOf)).toEqual(covered);
      for (let at = 1; at < merged.length; at++) {
        expect(merged[at][0]).toBeGreaterThan(merged[at - 1][1] + 1);
      }
    }),
  );
});
