import {
  AocError,
  ableStrategies,
  type PartNumber,
  type PuzzleOutline,
  resolveParams,
} from "@aoc-workbench/core/host";
import { type DayPlugin, type PluginHost, type Project, storedInput } from "@aoc-workbench/runner";
import { inputHash, type RecordedAnswer, readAnswers, updateAnswers } from "@aoc-workbench/store";
import { oneLine, paint, type Report } from "@aoc-workbench/terminal";
import { cutShort } from "../../solving/answer-line.ts";
import { judge, type Verdict } from "../../solving/verdicts.ts";

export interface StoredOptions {
  readonly project: Project;
  readonly report: Report;
  readonly record: boolean;
  readonly force: boolean;
}

/** Checks the stored input against the recorded answers, and records new ones if asked. */
export async function checkStored(
  host: PluginHost,
  puzzle: PuzzleOutline,
  options: StoredOptions,
  results: Verdict[],
): Promise<void> {
  const { project, report, record, force } = options;
  const plugin = host.plugin as DayPlugin;
  const { answers } = readAnswers(project, plugin);
  const input = await storedInput(plugin);
  if (input === undefined)
    return report.line(paint("dim", `  - no input is stored${record ? ", so nothing is recorded" : ""}`));
  const hash = inputHash(input.text);

  for (const { part, strategies } of puzzle.parts) {
    const recorded = answers[part];
    const hasChanged = recorded !== undefined && (recorded.inputHash ?? hash) !== hash;
    if (hasChanged && !record) {
      report.fail(changedInput(`${plugin.name} part ${part}`, input.name, recorded));
      continue;
    }
    const params = resolveParams(puzzle, part);
    const able = ableStrategies(strategies, params).map(({ name }) => name);
    const expected = hasChanged || force ? undefined : recorded?.answer;
    const verdicts = await judge(host, { part, input, params, expected }, able, report);
    results.push(...verdicts);

    const answer = verdicts.find(({ status }) => status === "unchecked")?.received;
    if (verdicts.some(({ status }) => status === "failed")) {
      if (recorded?.source === "site" && verdicts.some(({ received }) => received?.includes("\n"))) {
        report.status.note(
          "If the picture spells the accepted answer, keep the picture with --record --force.",
        );
      } else if (record && expected !== undefined)
        report.status.note("The recorded answer is kept. To replace it, add --force.");
    } else if (typeof answer === "string" && record) {
      await report.attempt(() =>
        store(host, part, { answer, inputHash: hash, source: "check" }, input.name, options),
      );
    } else if (typeof answer === "string")
      report.line(paint("dim", "    Once it is right, keep it with aoc check --record"));
  }
}

async function store(
  { plugin }: PluginHost,
  part: PartNumber,
  fresh: RecordedAnswer,
  inputName: string,
  options: StoredOptions,
): Promise<void> {
  const place = `${plugin.name} part ${part}`;
  const replaced = await updateAnswers(options.project, plugin as DayPlugin, ({ answers }) => {
    // Read again under the lock: another command may have recorded an answer while the solvers ran.
    const old = answers[part];
    const differs = old !== undefined && old.answer !== fresh.answer;
    if (differs && !options.force) throw changedInput(place, inputName, old);
    answers[part] = old && !differs ? { ...old, inputHash: fresh.inputHash } : fresh;
    return differs ? old.answer : undefined;
  });
  options.report.line("    recorded");
  if (replaced !== undefined)
    options.report.status.warn(`${place}: replaced the recorded answer ${oneLine(cutShort(replaced))}.`);
}

function changedInput(place: string, inputName: string, { answer }: RecordedAnswer): AocError {
  return new AocError(
    "INPUT_CHANGED",
    `${place}: the input ${inputName} has changed since the answer ${oneLine(cutShort(answer))} was recorded. ` +
      "Restore it, or record anew with --record --force.",
  );
}
