/** Runs races on simulated machines, under the real schedule, and counts the wrong verdicts. */

import { describe, expect, test } from "vitest";
import { budgetMs, chooseNext, DAY_BUDGET_MS, oneRoundEachMs } from "../measure/schedule.ts";
import { median } from "../median.ts";
import { changeSince } from "./change.ts";
import { Comparer } from "./interval.ts";

const TRIALS = 600;
/** What a round costs beside its call: a process, and for a short call its warm-up and samples. */
const OVERHEAD_MS = 300;

function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 0x7fff_ffff;
    return state / 0x7fff_ffff;
  };
}

/** Returns a factor near 1, whose logarithm is normally distributed. */
function noise(random, deviation) {
  const normal = Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  return Math.exp(deviation * normal);
}

// Each of these two returns a maker of machines. A machine is a function: it takes the time since
// its last call, and returns the factors on the next call and on the reference loop after it.

function scattered(deviation) {
  return (random) => () => ({
    call: noise(random, deviation),
    reference: noise(random, deviation),
  });
}

function twoSpeeds(meanStayMs) {
  return (random) => {
    const drawSpeed = () => (random() < 0.5 ? 1 : 1.6);
    let speed = drawSpeed();
    return (elapsedMs) => {
      if (random() > Math.exp(-elapsedMs / meanStayMs)) speed = drawSpeed();
      return { call: speed * noise(random, 0.01), reference: speed * noise(random, 0.01) };
    };
  };
}

/** Races strategies whose calls truly take `callsMs`, and returns them with their rounds. */
function race(machine, callsMs, { isSaved = false, spareMs = 2 * DAY_BUDGET_MS } = {}) {
  const strategies = callsMs.map((callMs) => ({ callMs, times: [], rounds: [], roundMs: 0 }));
  let lastRoundMs = 0;
  const runRound = (strategy) => {
    const factors = machine(lastRoundMs);
    const rankedMs = strategy.callMs * factors.call;
    strategy.times.push(rankedMs);
    strategy.rounds.push({ rankedMs, referenceMs: factors.reference });
    strategy.roundMs = rankedMs + OVERHEAD_MS;
    lastRoundMs = strategy.roundMs;
  };

  for (const strategy of strategies) runRound(strategy);
  const firstCallsMs = oneRoundEachMs(strategies);
  let timeLeftMs = budgetMs(strategies, { spareMs: spareMs - firstCallsMs, isSaved });
  while (true) {
    const next = chooseNext(strategies, { timeLeftMs, minGapMs: 0, isSaved });
    if (!next) return strategies;
    runRound(next);
    timeLeftMs -= next.roundMs;
  }
}

/** Returns the share of races in which the first two strategies are told apart. */
function shareApartInRace(makeMachine, callsMs, options) {
  const random = seededRandom(2020);
  let apart = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const allTimes = race(makeMachine(random), callsMs, options).map(({ times }) => times);
    if (new Comparer(allTimes).areApart(allTimes[0], allTimes[1])) apart++;
  }
  return apart / TRIALS;
}

/** Returns the share of comparisons with a saved run that show a clear change. */
function shareApartInComparison(makeMachine, beforeMs, afterMs) {
  const random = seededRandom(2024);
  const savedRun = (callMs) => {
    const [{ times, rounds }] = race(makeMachine(random), [callMs], { isSaved: true });
    return { rankedBy: "warm", rankedMs: median(times), rounds };
  };
  let apart = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    if (!changeSince(savedRun(beforeMs), savedRun(afterMs)).withinNoise) apart++;
  }
  return apart / TRIALS;
}

describe.each([
  ["20% scatter", scattered(0.2)],
  ["two speeds, drawn for each call", twoSpeeds(1)],
  ["two speeds that last for seconds", twoSpeeds(3000)],
  ["two speeds that last for half a minute", twoSpeeds(30_000)],
])("with %s", (_, machine) => {
  describe.each([1, 2000, 8000])("twins of %i ms are told apart in at most 1 of 20", (ms) => {
    test("races", () => {
      expect(shareApartInRace(machine, [ms, ms])).toBeLessThanOrEqual(0.05);
    });

    test("races with a quick third", () => {
      expect(shareApartInRace(machine, [ms, ms, ms / 100])).toBeLessThanOrEqual(0.05);
    });

    test("comparisons", () => {
      expect(shareApartInComparison(machine, ms, ms)).toBeLessThanOrEqual(0.05);
    });
  });

  test("twice the work is found in a race of short calls", () => {
    expect(shareApartInRace(machine, [1, 2])).toBeGreaterThan(0.95);
  });
});

test.each([1, 2000, 4000])("on a quiet machine, 1.5× the work is found in calls of %i ms", (ms) => {
  expect(shareApartInRace(scattered(0.05), [ms, 1.5 * ms])).toBeGreaterThan(0.9);
  expect(shareApartInComparison(scattered(0.05), ms, 1.5 * ms)).toBeGreaterThan(0.9);
});

test("with 10% scatter, a step of 2× is clear at the top of a slow ladder", () => {
  const ladderMs = [7000, 3300, 2000, 1400, 700];
  expect(shareApartInRace(scattered(0.1), ladderMs, { spareMs: 36_000 })).toBeGreaterThan(0.85);
});
