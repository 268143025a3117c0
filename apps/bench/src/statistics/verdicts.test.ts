// Races on simulated machines, under the real schedule.
import { describe, expect, test } from "vitest";
import { budgetMs, chooseNext, DAY_MS } from "../measure/schedule.ts";
import { changeSince } from "./change.ts";
import { Comparer, median } from "./interval.ts";

const RACES = 600;
/** What a round costs beside its call: a process, and for a short call its warm-up and samples. */
const OVERHEAD_MS = 300;

function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 0x7fff_ffff;
    return state / 0x7fff_ffff;
  };
}

const scatter = (random, deviation) =>
  Math.exp(deviation * Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random()));

/** A machine gives the factor on a call, and on the reference loop after it. `ms` is the time since its last call. */
const scattered = (deviation) => (random) => () => [
  scatter(random, deviation),
  scatter(random, deviation),
];
const twoSpeeds = (meanStayMs) => (random) => {
  let speed = random() < 0.5 ? 1 : 1.6;
  return (ms) => {
    if (random() > Math.exp(-ms / meanStayMs)) speed = random() < 0.5 ? 1 : 1.6;
    return [speed * scatter(random, 0.01), speed * scatter(random, 0.01)];
  };
};

function race(machine, callsMs, { isSaved = false, spareMs = 2 * DAY_MS } = {}) {
  const strategies = callsMs.map((callMs) => ({ callMs, times: [], rounds: [], roundMs: 0 }));
  let lastMs = 0;
  const run = (strategy) => {
    const [factor, referenceMs] = machine(lastMs);
    const rankedMs = strategy.callMs * factor;
    strategy.times.push(rankedMs);
    strategy.rounds.push({ rankedMs, referenceMs });
    strategy.roundMs = lastMs = rankedMs + OVERHEAD_MS;
    return lastMs;
  };
  const firstCallsMs = strategies.reduce((total, strategy) => total + run(strategy), 0);
  let leftMs = budgetMs(strategies, spareMs - firstCallsMs, isSaved);
  for (;;) {
    const next = chooseNext(strategies, { leftMs, slackMs: 0, isSaved });
    if (!next) return strategies;
    leftMs -= run(next);
  }
}

/** Returns the share of races in which the first two strategies are told apart. */
function shareApartInRace(makeMachine, callsMs, options) {
  const random = seededRandom(2020);
  const races = Array.from({ length: RACES }, () => race(makeMachine(random), callsMs, options));
  const apart = races.filter((strategies) => {
    const all = strategies.map(({ times }) => times);
    return new Comparer(all).areApart(all[0], all[1]);
  });
  return apart.length / RACES;
}

function shareApartInComparison(makeMachine, beforeMs, afterMs) {
  const random = seededRandom(2024);
  const save = (callMs) => {
    const [{ times, rounds }] = race(makeMachine(random), [callMs], { isSaved: true });
    return { rankedBy: "warm", rankedMs: median(times), rounds };
  };
  const changes = Array.from({ length: RACES }, () => changeSince(save(beforeMs), save(afterMs)));
  return changes.filter(({ withinNoise }) => !withinNoise).length / RACES;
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
