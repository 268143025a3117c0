import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { footerLines } from "../screen/footer.ts";
import { openPicker, pick } from "./picker.ts";
import { dueRuns, outputVisibility } from "./runs.ts";
import { initialState } from "./state.ts";
import { nextStep } from "./submission.ts";
import { update } from "./update.ts";

/** An example's run if an answer is expected, and otherwise the input's. */
const run = (part, expected) => ({
  id: `${expected ? "example" : "input"} ${part}`,
  part,
  isExample: expected !== undefined,
  name: expected ? "page example 1" : "your input",
  job: {
    strategy: "default",
    expected,
    input: { text: "3 4", example: expected && { pageAdvice: "e" } },
  },
  exampleJobs: [{ input: {}, expected: "12" }],
});

// These are events, or make one.
const planned = { kind: "planned", runs: [run(1, "12"), run(1), run(2, "60"), run(2)] };
const saved = { kind: "saved" };
const key = (key) => ({ kind: "key", key });
const patch = (patch) => ({ kind: "patch", patch });
const ends = (id, outcome) => ({ kind: "run", id, patch: { outcome } });
const gives = (id, answer) => ends(id, { kind: "returned", answer, ms: 1, parseMs: 0 });
const s = key("s");
const y = key("y");
const p = key("p");
const esc = key("\x1b");
const sent = patch({ submission: undefined, awaitsReply: true });
const replied = patch({ awaitsReply: false });
const solved = [planned, gives("example 1", "12"), gives("input 1", "1337")];

function withAnswers(answers, day = 1) {
  const record = { version: 1, answers: {}, submissions: [], pending: [], ...answers };
  return patch({
    history: { id: { year: 2016, day }, answers: record, onPage: [], inputHash: null },
  });
}
const submitted = (answer, verdict) => ({ submissions: [{ part: 1, answer, verdict }] });
const lockedOut = withAnswers({ lockedUntil: new Date(60_000).toISOString() });
const DAY = { year: 2016, day: 1, name: "2016/1", title: "Crates", entry: "index.ts" };

/** Returns the state after these events. */
const after = (...events) => events.reduce(update, initialState(DAY, 0));
const footer = (state) =>
  stripVTControlCharacters(footerLines(state, { columns: 80, rows: 24 }).join("\n"));
const footerText = (state) => footer(state).replace(/\s+/g, " ");
const SEND = { kind: "send", part: 1, answer: "1337" };

describe("s", () => {
  test.each([
    ["part 1's answer", [planned, gives("example 1", "12")], gives("input 1", "1337")],
    ["the example", [planned, gives("input 1", "1337")], gives("example 1", "12")],
    ["the example", [planned, gives("input 1", "1337")], y],
    ["the lock-out to end, in 1 min", [...solved, lockedOut], patch({ now: 60_000 })],
    [
      "the puzzle's page",
      [...solved, patch({ pageStatus: "fetching" })],
      patch({ pageStatus: "idle" }),
    ],
    ["the reply", [...solved, sent], replied],
  ])("waits for %s, unless a save or Escape cancels it", (reason, before, release) => {
    expect(footerText(after(...before, s))).toContain(`waiting for ${reason}`);
    expect(nextStep(after(...before, s, release))).toEqual(SEND);
    expect(nextStep(after(...before, s, esc, release))).toBeUndefined();
    const resaved = after(...before, s, saved, saved, ...solved);
    expect(nextStep(update(resaved, release))).toBeUndefined();
    expect(footerText(resaved)).toContain("cancelled");
  });

  test("names the throttle, and y doesn't end a lock-out", () => {
    expect(footerText(after(...solved, s, patch({ throttledUntil: 2000 })))).toContain(
      "the throttle, 2 s",
    );
    expect(nextStep(after(...solved, lockedOut, s, y))).toEqual({ kind: "wait", on: "lock-out" });
  });

  test.each([
    ["An example of this part fails. Send 1337 anyway?", gives("example 1", "7")],
    ["An example of this part fails", ends("example 1", { kind: "failed", message: "Boom" })],
    [
      "also the answer to part 2",
      withAnswers({ answers: { 2: { answer: "1337", source: "check" } } }),
    ],
    ["1337 was sent before", withAnswers({ pending: [{ part: 1, answer: "1337" }] })],
  ])("asks, and only y agrees: %s", (warning, cause) => {
    expect(footerText(after(...solved, cause, s))).toContain(warning);
    expect(nextStep(after(...solved, cause, s, s))?.kind).toBe("ask");
    expect(nextStep(after(...solved, cause, s, y))).toEqual(SEND);
    for (const dismissal of [[saved, ...solved], [esc], [key("e")], [withAnswers({}), ...solved]]) {
      expect(nextStep(after(...solved, cause, s, ...dismissal, y))).toBeUndefined();
    }
  });

  test.each(["0", "5,undefined", "NaN", "null", "-Infinity", "[object Object]"])(
    "asks about %s",
    (answer) => {
      const asked = after(...solved, gives("input 1", answer), s);
      expect(nextStep(asked).kind).toBe("ask");
      expect(nextStep(update(asked, y))).toEqual({ ...SEND, answer });
    },
  );

  test("waits until the page's example is planned, though the page is there", () => {
    const fetching = after(...solved, patch({ pageStatus: "fetching", partsOnPage: 1 }), s);
    expect(nextStep(fetching)).toEqual({ kind: "wait", on: "page" });
    expect(nextStep(update(fetching, patch({ partsSearched: 1 })))).toEqual(SEND);
  });

  test("an example that has no answer holds back no submission, no printing and no turn", () => {
    const example = run(1, "12");
    const plan = {
      kind: "planned",
      runs: [{ ...example, job: { ...example.job, expected: undefined } }, run(1)],
    };
    for (const events of [[], [ends("example 1", { kind: "failed", message: "Boom" })]]) {
      const state = after(plan, ...events, gives("input 1", "1337"), s);
      expect(nextStep(state)).toEqual(SEND);
      expect(outputVisibility(state, state.runs[1])).toBe("shown");
    }
    expect(dueRuns(after(plan, patch({ runsInTurn: true })))).toMatchObject([{ id: "input 1" }]);
  });

  test("a y before a warning has shown doesn't cover it", () => {
    const state = after(planned, s, y, gives("input 1", "12"));
    expect(nextStep(state)).toEqual({
      kind: "ask",
      answer: "12",
      warnings: ["12 is also the example's answer."],
    });
  });

  test.each([
    ["already refused", withAnswers(submitted("1337", "wrong"))],
    ["must be too high", withAnswers(submitted("1000", "too-high"))],
    ["is empty", gives("input 1", " ")],
    ["Return the letters", gives("input 1", "#\n#")],
    ["control character", gives("input 1", "\x07")],
    ["not solved yet", gives("input 1", null)],
    ["fails on your input", ends("input 1", { kind: "failed", message: "Boom" })],
    ["doesn't load", patch({ loadError: "Unexpected token" })],
  ])("refuses, whatever y says, and names no flag: %s", (reason, cause) => {
    const state = after(...solved, gives("example 1", "7"), cause, s);
    expect(footerText(state)).toMatch(new RegExp(`Nothing was sent\\. .*${reason}`));
    expect(footerText(state)).not.toContain("--");
    expect(nextStep(update(state, y))).toBeUndefined();
  });

  test("a second press repeats no answer, and doesn't run on into part 2", () => {
    expect(after(...solved, s, sent, s, replied).submission).toBeUndefined();
    const won = [
      ...solved,
      gives("input 2", "5"),
      s,
      sent,
      withAnswers(submitted("1337", "right")),
      replied,
    ];
    expect(after(...won, s).submission).toBeUndefined();
    expect(after(...won, patch({ now: 600 }), s).submission).toEqual({ part: 2 });
  });

  test("y counts only while it is offered", () => {
    expect(footer(after(planned, s))).toContain("y skip example");
    expect(nextStep(after(s, y, planned, gives("input 1", "1337")))).toEqual({
      kind: "wait",
      on: "example",
    });
  });

  test("claims the last star, with no run", () => {
    expect(nextStep(after(withAnswers(submitted("1", "right"), 25), s))).toEqual({
      kind: "send",
      part: 2,
      answer: "0",
    });
  });

  test("names the last star's claim in its question, whatever part 2 returns", () => {
    const pending = [{ part: 2, answer: "0", at: "2016-12-25T05:00:00.000Z" }];
    const lostReply = withAnswers({ ...submitted("1", "right"), pending }, 25);
    const pageFailed = patch({ pageStatus: "failed" });
    const state = after(lostReply, planned, gives("input 2", "555"), pageFailed, s);
    expect(footerText(state)).toContain("Send 0 anyway?");
  });

  test("only the answer on screen is ever sent, and only on an s since the last save", () => {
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
      withAnswers({}),
      sent,
      replied,
      ...answers,
    );
    let sendSteps = 0;
    const checkInvariant = (events) => {
      let state = after();
      let isWanted = false;
      for (const each of events) {
        state = update(state, each);
        if (each === s) isWanted = true;
        if (each === saved || each === esc || each === sent) isWanted = false;
        const step = nextStep(state);
        if (step?.kind !== "send") continue;
        sendSteps++;
        expect(isWanted).toBe(true);
        expect(footer(state)).toContain(`Part 1  ${step.answer} `);
      }
    };
    fc.assert(fc.property(fc.array(event, { maxLength: 40, size: "max" }), checkInvariant), {
      seed: 1,
      numRuns: 300,
    });
    expect(sendSteps).toBeGreaterThan(50);
  });
});

describe("runs", () => {
  const due = (...events) => dueRuns(after(planned, ...events)).map(({ id }) => id);
  /** Returns the visibility of part 1's example and input, and then of part 2's. */
  const printing = (...events) => {
    const state = after(planned, ...events);
    return state.runs.map((each) => outputVisibility(state, each)).join(" ");
  };
  const firstStar = withAnswers(submitted("1337", "right"));

  test("the first unsolved part goes first, its example beside its input", () => {
    expect(due()).toEqual(["example 1", "input 1"]);
    expect(due(firstStar)).toEqual(["example 2", "input 2"]);
    expect(due(firstStar, gives("input 2", "1"))).toEqual(["example 2"]);
    expect(due(firstStar, gives("input 2", "1"), gives("example 2", "1"))).toEqual([
      "example 1",
      "input 1",
    ]);
    expect(due(patch({ runsInTurn: true }))).toEqual(["example 1"]);
  });

  test("a result outlives a new plan, but not a save", () => {
    expect(due(gives("input 1", "1"), planned)).toEqual(["example 1"]);
    expect(due(gives("input 1", "1"), saved, planned)).toEqual(["example 1", "input 1"]);
  });

  test.each([
    [undefined, "12", "✓ page example 1, part 1: 12", "send"],
    [undefined, "3", "✗ page example 1, part 1: expected 3, received 12", "ask"],
    ["3", "12", "✓ page example 1, part 1: 12", "send"],
    ["12", "3", "✗ page example 1, part 1: expected 3, received 12", "ask"],
  ])(
    "a result is judged again when its expected answer goes from %s to %s",
    (first, second, row, step) => {
      const expecting = (expected) => {
        const example = run(1, "12");
        return {
          kind: "planned",
          runs: [{ ...example, job: { ...example.job, expected } }, run(1)],
        };
      };
      const state = after(expecting(first), ...solved.slice(1), expecting(second), s);
      expect(footer(state)).toContain(row);
      expect(nextStep(state)?.kind).toBe(step);
    },
  );

  test("the input's printing waits for the example to pass, or for p", () => {
    const passes = gives("example 1", "12");
    const fails = gives("example 1", "7");
    expect(printing()).toBe("shown held held held");
    expect(printing(fails)).toBe("shown held held held");
    expect(printing(fails, p)).toBe("shown shown held held");
    expect(printing(fails, p, p)).toBe("shown held held held");
    expect(printing(passes)).toBe("shown shown held held");
    expect(printing(passes, p)).toBe("shown held held held");
    expect(printing(fails, p, saved, planned, passes, saved, planned, fails)).toBe(
      "shown held held held",
    );
    expect(printing(firstStar, fails, gives("example 2", "60"))).toBe(
      "dropped dropped shown shown",
    );
  });

  test("a part that isn't unlocked shows only once it is written", () => {
    expect(footer(after(...solved, gives("example 2", null), gives("input 2", null)))).not.toMatch(
      /part 2|default/i,
    );
    expect(footer(after(...solved, gives("input 2", "5")))).toContain("Part 2  5");
  });
});

test("the footer and the picker fit 24 rows, however many examples there are", () => {
  const tall = "#\n".repeat(99);
  const examples = Array.from({ length: 40 }, (_, at) => ({ ...run(1, "12"), id: `${at}` }));
  const outcomes = examples.map(({ id }) => gives(id, id === "0" ? "12" : tall));
  const state = after(
    { kind: "planned", runs: [...examples, run(1)] },
    ...outcomes,
    gives("input 1", "7".repeat(999)),
    s,
  );
  expect(footer(state)).toContain("1 of 40 pass");
  expect(footer(state).split("\n").length).toBeLessThan(10);
  for (let count = 0; count < 12; count++) {
    const blocks = Array(count).fill({ text: tall, name: "block 1", before: "" });
    for (const rows of [6, 10, 24]) {
      const picker = openPicker({ blocks, answers: [] }, 1, [], rows);
      expect(footerLines(after(patch({ picker })), { columns: 80, rows }).length).toBeLessThan(
        rows - 1,
      );
    }
  }
});

test.each([
  ["", "Part 1: which block is an example?"],
  ["1", "Part 1: what is the answer for block 1?"],
  ["1t", "Part 1: what is the answer for block 1?"],
])("e and then %j asks %j", (keys, question) => {
  const candidates = {
    blocks: [{ text: "a", name: "block 1", before: "" }],
    answers: [{ text: "5", before: "" }],
  };
  let picker = openPicker(candidates, 1, [], 24);
  for (const key of keys) picker = pick(picker, key).picker;
  expect(footer(after(patch({ picker }))).split("\n")[0]).toBe(question);
});

const add = (input, answer) => ({ add: { input: `${input}\n`, answer } });

// A row has the blocks in use, the keys and the edit. The page's blocks are the letters a to k.
test.each([
  ["", "m22", add("k", "6")],
  ["", "mmx11", add("a", "5")],
  ["", "1t 7x\x7f\x1b[A8\r", add("a", "78")],
  ["", "1t7\x158\r", add("a", "8")],
  ["b", "22", add("b", "6")],
  ["bz", "12", { add: { input: "z", answer: "6" } }],
  ["bc", "11a", add("a", "5")],
  ["bc", "112", { drop: "c", ...add("a", "5") }],
  ["bc", "2d", { drop: "b\n" }],
  ["bc", "0\x1b", undefined],
  ["bc", "11\x1b", undefined],
])("with the blocks %j in use, e and then %j gives %j", (inUse, keys, edit) => {
  const blocks = [..."abcdefghijk"].map((text) => ({ text: `${text}\n` }));
  const examples = [...inUse].map((input) => ({ part: 1, input, answer: "1" }));
  const picker = openPicker({ blocks, answers: [{ text: "5" }, { text: "6" }] }, 1, examples, 24);
  // The up arrow is one key of three characters.
  let end = { picker };
  for (const key of keys.match(/.\[A|./gs)) end = pick(end.picker, key);
  expect(end.picker).toBeUndefined();
  expect(end.edit).toEqual(edit);
});
