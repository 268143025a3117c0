import fc from "fast-check";
import { expect, test } from "vitest";
import {
  afterSteps,
  chineseRemainder,
  combinations,
  gcd,
  lcm,
  memoize,
  mergeRanges,
  mod,
  modPow,
  permutations,
} from "./index.ts";

const upTo = (length) => [...Array(length).keys()];
const size = fc.integer({ min: 1, max: 12 });
const value = fc.integer({ min: -30, max: 30 });

test("number theory agrees with counting", () => {
  fc.assert(
    fc.property(size, size, value, value, (m, n, a, b) => {
      expect(gcd(m, -n)).toBe(upTo(13).findLast((d) => m % d === 0 && n % d === 0));
      expect(lcm([m, n])).toBe(upTo(145).find((x) => x && x % m === 0 && x % n === 0));
      expect([mod(a, m), mod(BigInt(a), BigInt(m))]).toEqual([
        (a + 30 * m) % m,
        BigInt((a + 30 * m) % m),
      ]);
      expect(modPow(a, n, m)).toBe(Number(mod(BigInt(a) ** BigInt(n), BigInt(m))));
      const least = upTo(m * n).find((x) => (x - a) % m === 0 && (x - b) % n === 0);
      const solve = () =>
        chineseRemainder([
          [a, m],
          [b, n],
        ]);
      if (least === undefined) expect(solve).toThrow("No number");
      else expect(solve()).toBe(least);
    }),
    { numRuns: 500 },
  );
});

test("numbers of any size give what bigints give", () => {
  const any = fc.oneof(
    fc.integer(),
    fc.maxSafeInteger(),
    fc.constantFrom(0, -(2 ** 31), 94_906_265, 2 ** 53 - 1),
  );
  fc.assert(
    fc.property(any, any, size, (a, b, factor) => {
      const modulus = Math.abs(b) || 1;
      const [x, y] = [a, b].map((each) => Math.trunc(each / 12) * factor);
      expect(gcd(x, y)).toBe(Number(gcd(BigInt(x), BigInt(y))));
      expect(mod(a, modulus)).toBe(Number(mod(BigInt(a), BigInt(modulus))));
      for (const each of [modulus, 1 + (modulus % 94_906_266)])
        expect(modPow(a, modulus, each)).toBe(Number(modPow(BigInt(a), modulus, each)));
    }),
    { numRuns: 1000 },
  );
  expect([lcm(0, 0), lcm(-4, 6), gcd([]), lcm([]), gcd([-4]), gcd([6, 2n ** 70n])]).toEqual([
    0, 12, 0, 1, 4, 2,
  ]);
});

test("a result is exact or an error", () => {
  expect([
    [4, 6, 10].reduce(lcm),
    lcm(new Set([4, 6, 10])),
    modPow(3, -1, 7),
    modPow(2 ** 52, 2, 2 ** 53 - 1),
  ]).toEqual([60, 60, 5, 2 ** 51]);
  expect(lcm(2n ** 40n, 3n ** 30n)).toBe(2n ** 40n * 3n ** 30n);
  for (const inexact of [() => lcm(2 ** 40, 3 ** 30), () => mod(2 ** 53, 7), () => gcd(0.5, 2)])
    expect(inexact).toThrow("2^53");
});

test("merged ranges hold the same integers, and don't touch", () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.tuple(value, fc.nat(6)).map(([from, more]) => [5 * from, 5 * from + more]),
        { size: "large" },
      ),
      (ranges) => {
        const members = (list) =>
          list.flatMap(([from, to]) => upTo(to - from + 1).map((at) => from + at));
        const merged = mergeRanges(ranges);
        expect(members(merged)).toEqual([...new Set(members(ranges))].sort((a, b) => a - b));
        return merged.every(([from], at) => at === 0 || from > merged[at - 1][1] + 1);
      },
    ),
  );
});

test("skipping cycles ends where stepping does", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(7), { minLength: 8, maxLength: 8 }), fc.nat(60), (next, count) => {
      const inPlace = (state) => Object.assign(state, { at: next[state.at] });
      return afterSteps({ at: 0 }, inPlace, count).at === upTo(count).reduce((at) => next[at], 0);
    }),
  );
});

test("choices come in order, each once", () => {
  const joined = (choices) => Array.from(choices, (each) => each.join("")).join();
  expect([2, 0, 5].map((count) => [...combinations("abcd", count)].length)).toEqual([6, 1, 0]);
  expect([
    joined(combinations("abc", 2)),
    joined(permutations("abc")),
    joined(permutations("abc", 1)),
  ]).toEqual(["ab,ac,bc", "abc,acb,bac,bca,cab,cba", "a,b,c"]);
});

test("memoize tells all different arguments apart, and no equal ones", () => {
  let calls = 0;
  const next = memoize(() => calls++);
  const lists = () => [
    [1],
    ["1"],
    [1n],
    [[1]],
    [1, 2],
    ["1,2"],
    [[1, 2]],
    [[1], [2]],
    [],
    [undefined],
    [null],
    [{ a: 1 }],
    [new Set([1])],
  ];
  for (const _ of [1, 2]) expect(lists().map((given) => next(...given))).toEqual(upTo(13));
});

test("a count of choices that is no number is an error", () => {
  expect(() => [...combinations("abc")]).toThrow("with an integer");
  expect(() => [...permutations("abc", "2")]).toThrow("with an integer");
});

test("orderings of some items come in the order of counting", () => {
  for (let count = 0; count <= 5; count++) {
    const digits = (n) => upTo(count).map((place) => Math.floor(n / 4 ** (count - 1 - place)) % 4);
    const distinct = upTo(4 ** count)
      .map(digits)
      .filter((each) => new Set(each).size === count);
    expect([...permutations(upTo(4), count)]).toEqual(distinct);
  }
});
