import fc from "fast-check";
import { expect, test } from "vitest";
import { afterSteps, findCycle } from "./index.ts";

const top = (tower) => tower.top;
const height = (tower) => tower.height;

test("a cycle and its value agree with stepping, also where the state is changed in place", () => {
  // For each of eight tops, a rule gives the next top and the gain in height.
  const anyRule = fc.record({ to: fc.nat(7), gain: fc.integer({ min: -9, max: 9 }) });
  const anyRules = fc.array(anyRule, { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(anyRules, fc.nat(200), (rules, steps) => {
      const next = (tower) => {
        const { to, gain } = rules[tower.top];
        tower.top = to;
        tower.height += gain;
        return tower;
      };
      const towers = [{ top: 0, height: 0 }];
      while (towers.length <= 200) towers.push(next({ ...towers.at(-1) }));
      const tops = towers.map(top);
      const firstRepeat = tops.findIndex((each, at) => tops.indexOf(each) < at);

      const cycle = findCycle({ start: { top: 0, height: 0 }, next, key: top, value: height });
      expect(cycle.first).toBe(tops.indexOf(tops[firstRepeat]));
      expect(cycle.period).toBe(firstRepeat - cycle.first);
      expect(cycle.valueAt(steps)).toBe(towers[steps].height);
    }),
  );
});

test("skipping cycles ends where stepping does", () => {
  const anySuccessors = fc.array(fc.nat(7), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(anySuccessors, fc.nat(60), (successors, count) => {
      let expected = 0;
      for (let step = 0; step < count; step++) expected = successors[expected];
      const stepInPlace = (state) => Object.assign(state, { at: successors[state.at] });
      expect(afterSteps({ at: 0 }, stepInPlace, count).at).toBe(expected);
    }),
  );
});

test("a value is exact or an error", () => {
  const climb = (gain, start) =>
    findCycle({
      start: { top: 0, height: start },
      next: (tower) => ({ top: 1 - tower.top, height: tower.height + gain(tower) }),
      key: top,
      value: height,
    });
  expect(() => climb(() => 1e6, 0).valueAt(1e12)).toThrow("2^53");
  expect(climb(() => 10n ** 6n, 0n).valueAt(1e12)).toBe(10n ** 18n);
  const doubling = climb(height, 1);
  expect(doubling.valueAt(3)).toBe(8);
  expect(() => doubling.valueAt(50)).toThrow("the same amount");
});

test("a key that repeats too early gives no value", () => {
  const options = {
    start: 0,
    next: (n) => n + 1,
    key: (n) => (n < 3 ? n % 2 : n),
    value: (n) => n,
  };
  expect(() => findCycle(options)).toThrow("not after 2 more");
});

test.each([
  ["anew", (tower) => ({ top: (tower.top + 1) % 5, rows: [...tower.rows, 1] })],
  ["in place", (tower) => Object.assign(tower, { top: tower.rows.push(1) % 5 })],
  ["beside a function", ({ rows }) => ({ top: rows.push(1) % 5, rows, show() {} })],
  ["around shared rows", ({ rows }) => ({ top: rows.push(1) % 5, rows })],
])("afterSteps skips no cycle of a state that grows %s", (_, step) => {
  expect(() => afterSteps({ top: 0, rows: [] }, step, 1e9, top)).toThrow("findCycle");
  expect(afterSteps({ top: 0, rows: [] }, step, 8, top).rows.length).toBe(8);
});

test("afterSteps ignores a field that can't be compared", () => {
  const step = (tower) => ({ ...tower, top: (tower.top + 1) % 7 });
  expect(afterSteps({ top: 0, step }, step, 1e9, top).top).toBe(6);
});
