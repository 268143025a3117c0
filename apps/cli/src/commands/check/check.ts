import { exampleCases, type PuzzleOutline, usageError } from "@aoc-workbench/core/host";
import { chooseDays, type DayPlugin, PluginHost } from "@aoc-workbench/runner";
import {
  type Invocation,
  inOrder,
  paint,
  pluralize,
  puzzleHeading,
  type Report,
} from "@aoc-workbench/terminal";
import { emptyExampleNote, exampleQuestion } from "../../solving/examples.ts";
import { hostOptionsOf } from "../../solving/host-options.ts";
import { ask, type Verdict } from "../../solving/verdicts.ts";
import { checkStored } from "./stored.ts";

export default async function check(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const options = { record: flags.has("record"), force: flags.has("force") };
  if (options.force && !options.record) throw usageError("--force only goes with --record.");
  const withSlow = flags.has("slow") || process.env.AOC_SLOW === "1";
  const hostOptions = hostOptionsOf(invocation);
  const days = chooseDays(hostOptions, args[0], (error) => report.fail(error));
  const byDay = new Map(days.map((day): [DayPlugin, Verdict[]] => [day, []]));
  const results = (): Verdict[] => [...byDay.values()].flat();
  report.document = {
    get results(): Verdict[] {
      return results();
    },
  };

  const atOnce = Math.min(days.length, process.getBuiltinModule("node:os").availableParallelism());
  await inOrder(days, atOnce, report, async (day, own) => {
    own.line(puzzleHeading(day));
    const dayOptions = {
      ...hostOptions,
      observer: own.status,
      capturesOutput: atOnce > 1,
    };
    await own.attempt(() =>
      PluginHost.use(day, dayOptions, async (host) => {
        const puzzle = await host.outline();
        await own.attempt(() => checkExamples(host, puzzle, withSlow, own, byDay.get(day)!));
        await checkStored(host, day, puzzle, { ...options, report: own }, byDay.get(day)!);
      }),
    );
  });
  const count = (wanted: Verdict["status"]): number =>
    results().filter(({ status }) => status === wanted).length;
  const scope = days.length > 1 ? `, in ${pluralize(days.length, "day")}` : "";
  report.line(
    `\n${count("passed")} passed, ${Math.max(count("failed"), report.errors.length)} failed${scope}`,
  );
}

async function checkExamples(
  host: PluginHost,
  puzzle: PuzzleOutline,
  withSlow: boolean,
  report: Report,
  results: Verdict[],
): Promise<void> {
  const cases = exampleCases(puzzle);
  const chosen = cases.filter(({ slow }) => withSlow || !slow);
  for (const each of chosen) {
    const question = await exampleQuestion(puzzle, each);
    const note = question && emptyExampleNote(question.input);
    if (note) report.status.note(note);
    if (question) results.push(...(await ask(host, question, report)));
  }
  const skipped = cases.length - chosen.length;
  if (skipped > 0) report.line(paint("dim", `  - ${skipped} skipped as slow; add --slow to run them`));
}
