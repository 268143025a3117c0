import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { judgeAnswer } from "../../../judging/judge.ts";
import { footLines } from "../screen/foot.ts";
import { pick } from "./picker.ts";
import { dueRuns, printingOf } from "./runs.ts";
import { nextStep } from "./sending.ts";
import { firstState } from "./state.ts";
import { update } from "./update.ts";

const run = (part, expected) => ({
  id: `${expected ? "example" : "input"} ${part}`,
  part,
  isExample: expected !== undefined,
  name: expected ? "guessed example" : "your input",
  job: { strategy: "default", expected, input: { example: expected && { isGuessed: true } } },
  exampleAnswers: ["12"],
});
const planned = { kind: "planned", runs: [run(1, "12"), run(1), run(2, "60"), run(2)] };
const saved = { kind: "saved" };
const key = (key) => ({ kind: "key", key });
const news = (news) => ({ kind: "news", news });
const ends = (id, outcome) => ({ kind: "run", id, news: { outcome } });
function gives(id, answer) {
  const { job } = planned.runs.find((each) => each.id === id) ?? planned.runs[0];
  return ends(id, { kind: "returned", answer, ms: 1, parseMs: 0, ...judgeAnswer(job, answer) });
}
const [s, y, p, esc] = ["s", "y", "p", "\x1b"].map(key);
const solved = [planned, gives("example 1", "12"), gives("input 1", "1337")];

function told(answers, day = 1) {
  const record = { version: 1, answers: {}, submissions: [], ...answers };
  return news({ history: { id: { year: 2016, day }, answers: record, onPage: [], inputHash: null } });
}
const guessed = (answer, verdict) => ({ submissions: [{ part: 1, answer, verdict }] });
const lockedOut = told({ lockedUntil: new Date(60_000).toISOString() });
const DAY = { year: 2016, day: 1, name: "2016/1", title: "Crates", entry: "index.ts" };
const after = (...events) => events.reduce(update, firstState(DAY, 0));
const foot = (state) => stripVTControlCharacters(footLines(state, { columns: 80, rows: 24 }).join("\n"));
const said = (state) => foot(state).replace(/\s+/g, " ");
const SEND = { kind: "send", part: 1, answer: "1337" };

describe("s", () => {
  test.each([
    ["part 1's answer", [planned, gives("example 1", "12")], gives("input 1", "1337")],
    ["the example", [planned, gives("input 1", "1337")], gives("example 1", "12")],
    ["the example", [planned, gives("input 1", "1337")], y],
    ["the lock-out to end, in 1 min", [...solved, lockedOut], news({ now: 60_000 })],
    ["the puzzle's page", [...solved, news({ page: "fetching" })], news({ page: "idle" })],
    ["the reply", [...solved, { kind: "left" }], news({ awaitsReply: false })],
  ])("waits for %s, unless a save or Escape cancels it", (reason, before, release) => {
    expect(said(after(...before, s))).toContain(`waiting for ${reason}`);
    expect(nextStep(after(...before, s, release))).toEqual(SEND);
    expect(nextStep(after(...before, s, esc, release))).toBeUndefined();
    const resaved = after(...before, s, saved, saved, ...solved);
    expect([nextStep(update(resaved, release)), said(resaved)]).toEqual([
      undefined,
      expect.stringContaining("cancelled"),
    ]);
  });

  test("names the throttle, and y doesn't end a lock-out", () => {
    expect(said(after(...solved, s, news({ throttledUntil: 2000 })))).toContain("the throttle, 2 s");
    expect(nextStep(after(...solved, lockedOut, s, y))).toEqual({ kind: "wait", on: "lock-out" });
  });

  test.each([
    ["An example of this part fails. Send 1337 anyway? The example is a guess: e", gives("example 1", "7")],
    ["An example of this part fails", ends("example 1", { kind: "failed", message: "Boom" })],
    ["also the answer to part 2", told({ answers: { 2: { answer: "1337", source: "check" } } })],
    ["1337 was sent before", told({ earlierPending: [{ part: 1, answer: "1337" }] })],
  ])("asks, and only y agrees: %s", (warning, cause) => {
    expect(said(after(...solved, cause, s))).toContain(warning);
    expect(nextStep(after(...solved, cause, s, s))?.kind).toBe("ask");
    expect(nextStep(after(...solved, cause, s, y))).toEqual(SEND);
    for (const dismissal of [[saved, ...solved], [esc], [key("e")], [told({}), ...solved]])
      expect(nextStep(after(...solved, cause, s, ...dismissal, y))).toBeUndefined();
  });

  test("a y before a doubt has shown doesn't cover it", () => {
    const state = after(planned, s, y, gives("input 1", "12"));
    expect(nextStep(state)).toEqual({ kind: "ask", warnings: ["12 is also the example's answer."] });
  });

  test.each([
    ["already refused", told(guessed("1337", "wrong"))],
    ["must be too high", told(guessed("1000", "too-high"))],
    ["is empty", gives("input 1", " ")],
    ["Return the letters", gives("input 1", "#\n#")],
    ["control character", gives("input 1", "\x07")],
    ["not solved yet", gives("input 1", null)],
    ["fails on your input", ends("input 1", { kind: "failed", message: "Boom" })],
    ["doesn't load", news({ loadFailure: "Unexpected token" })],
  ])("refuses, whatever y says, and names no flag: %s", (reason, cause) => {
    const state = after(...solved, gives("example 1", "7"), cause, s);
    expect(said(state)).toMatch(new RegExp(`Nothing was sent\\. .*${reason}`));
    expect([said(state).includes("--"), nextStep(update(state, y))]).toEqual([false, undefined]);
  });

  test("a second press repeats no answer, and doesn't run on into part 2", () => {
    const [left, replied] = [{ kind: "left" }, news({ awaitsReply: false })];
    expect(after(...solved, s, left, s, replied).send).toBeUndefined();
    const won = [...solved, gives("input 2", "5"), s, left, told(guessed("1337", "right")), replied];
    expect([after(...won, s).send, after(...won, news({ now: 600 }), s).send]).toEqual([
      undefined,
      { part: 2 },
    ]);
  });

  test("y counts only while it is offered", () => {
    expect(foot(after(planned, s))).toContain("y skip example");
    expect(nextStep(after(s, y, planned, gives("input 1", "1337")))).toEqual({ kind: "wait", on: "example" });
  });

  test("claims the last star, with no run", () => {
    expect(nextStep(after(told(guessed("1", "right"), 25), s))).toEqual({
      kind: "send",
      part: 2,
      answer: "0",
    });
  });

  test("whatever happens, only the answer on screen is sent, and only on an s since the last save", () => {
    const answers = ["12", "1337", "999"].flatMap((answer) => [
      gives("input 1", answer),
      gives("example 1", answer),
    ]);
    const event = fc.constantFrom(
      s,
      s,
      y,
      y,
      esc,
      saved,
      planned,
      planned,
      lockedOut,
      told({}),
      { kind: "left" },
      news({ awaitsReply: false }),
      ...answers,
    );
    let sends = 0;
    const holds = (events) => {
      let [state, isWanted] = [after(), false];
      for (const each of events) {
        state = update(state, each);
        isWanted = each === s || (isWanted && each !== saved && each !== esc && each.kind !== "left");
        const step = nextStep(state);
        if (step?.kind !== "send") continue;
        sends++;
        expect([isWanted, foot(state).includes(`Part 1  ${step.answer} `)]).toEqual([true, true]);
      }
    };
    fc.assert(fc.property(fc.array(event, { maxLength: 40, size: "max" }), holds), { seed: 1, numRuns: 300 });
    expect(sends).toBeGreaterThan(50);
  });
});

describe("runs", () => {
  const due = (...events) => dueRuns(after(planned, ...events)).map(({ id }) => id);
  const printing = (...events) => {
    const state = after(planned, ...events);
    return state.runs.map((each) => printingOf(state, each)).join(" ");
  };
  const firstStar = told(guessed("1337", "right"));

  test("the first unsolved part goes first, its example beside its input", () => {
    expect(due()).toEqual(["example 1", "input 1"]);
    expect(due(firstStar)).toEqual(["example 2", "input 2"]);
    expect(due(firstStar, gives("input 2", "1"))).toEqual(["example 2"]);
    expect(due(firstStar, gives("input 2", "1"), gives("example 2", "1"))).toEqual(["example 1", "input 1"]);
    expect(due(news({ runsInTurn: true }))).toEqual(["example 1"]);
  });

  test("a result outlives a new plan, but not a save", () => {
    expect(due(gives("input 1", "1"), planned)).toEqual(["example 1"]);
    expect(due(gives("input 1", "1"), saved, planned)).toEqual(["example 1", "input 1"]);
  });

  test("the input's printing waits for the example to pass, or for p", () => {
    const [passes, fails] = [gives("example 1", "12"), gives("example 1", "7")];
    expect([printing(), printing(fails), printing(passes, p), printing(fails, p, p)]).toEqual(
      Array(4).fill("shown held held held"),
    );
    expect([printing(passes), printing(fails, p)]).toEqual(Array(2).fill("shown shown held held"));
    expect(printing(fails, p, saved, planned, passes, saved, planned, fails)).toBe("shown held held held");
    expect(printing(firstStar, fails, gives("example 2", "60"))).toBe("dropped dropped shown shown");
  });

  test("a part that isn't unlocked shows only once it is written", () => {
    expect(foot(after(...solved, gives("example 2", null), gives("input 2", null)))).not.toMatch(
      /part 2|default/i,
    );
    expect(foot(after(...solved, gives("input 2", "5")))).toContain("Part 2  5");
  });
});

test("the foot and the picker fit 24 rows, however many examples there are", () => {
  const tall = "#\n".repeat(99);
  const examples = Array.from({ length: 40 }, (_, at) => ({ ...run(1, "12"), id: `${at}` }));
  const outcomes = examples.map(({ id }) => gives(id, id === "0" ? "12" : tall));
  const state = after(
    { kind: "planned", runs: [...examples, run(1)] },
    ...outcomes,
    gives("input 1", "7".repeat(999)),
    s,
  );
  expect(foot(state)).toContain("(1 of 40 pass)");
  expect(foot(state).split("\n").length).toBeLessThan(9);
  for (let count = 0; count < 12; count++) {
    const picker = { part: 1, from: 0, inputs: Array(count).fill(tall), answers: [] };
    expect(foot(after(news({ picker }))).split("\n").length).toBeLessThan(23);
  }
});

test("e takes a block and then an answer, nine at a time", () => {
  const picker = { part: 1, from: 0, inputs: [..."abcdefghijk"], answers: ["5", "6"] };
  const picked = (keys) => [...keys].reduce(({ picker }, key) => pick(picker, key), { picker });
  expect(["m22", "mm11", "10", "m3", "\x1b"].map(picked)).toEqual([
    { example: { part: 1, input: "k", answer: "6" } },
    { example: { part: 1, input: "a", answer: "5" } },
    { example: { part: 1, input: "", answer: null } },
    {},
    {},
  ]);
});
