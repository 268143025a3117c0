import {
  AocError,
  displayPath,
  isSameAnswer,
  type PartNumber,
  type PuzzleOutline,
  resolveParams,
  strategiesWithinLimits,
} from "@aoc-workbench/core/host";
import { type DayPlugin, type PluginHost, type Project, storedInput } from "@aoc-workbench/runner";
import {
  findFeedback,
  isForInput,
  type RecordedAnswer,
  submissionText,
  updateAnswers,
} from "@aoc-workbench/store";
import { oneLine, paint, type Report, truncateAnswer } from "@aoc-workbench/terminal";
import { readHistory } from "../../solving/knowledge.ts";
import { ask, type Verdict } from "../../solving/verdicts.ts";

export interface StoredOptions {
  readonly report: Report;
  readonly record: boolean;
  readonly force: boolean;
}

/** Checks the stored input against what is known of its answers, and records new ones if asked. */
export async function checkStored(
  host: PluginHost,
  day: DayPlugin,
  puzzle: PuzzleOutline,
  options: StoredOptions,
  results: Verdict[],
): Promise<void> {
  const { report, record, force } = options;
  const input = await storedInput(day);
  const history = await readHistory(host.project, day, input);
  if (input === undefined)
    report.line(paint("dim", `  - no input is stored${record ? ", so nothing is recorded" : ""}`));

  for (const part of [1, 2] as const) {
    const place = `${day.name} part ${part}`;
    const recorded = history.answers.answers[part];
    const leaveUnchecked = (reason: string): void => {
      if (recorded) report.status.warn(`${place}: the recorded answer went unchecked, because ${reason}.`);
    };
    const strategies = puzzle.parts.find((each) => each.part === part)?.strategies;
    if (input === undefined || strategies === undefined) {
      leaveUnchecked(
        input ? "the day has no such part" : `${displayPath(day.inputPath)} is empty or missing`,
      );
      continue;
    }
    const hasChanged = recorded !== undefined && !isForInput(recorded, history);
    if (hasChanged && !record) {
      report.fail(changedInput(place, input.name, recorded));
      continue;
    }

    const params = resolveParams(puzzle, part);
    const able = strategiesWithinLimits(strategies, params).map(({ name }) => name);
    const expected = hasChanged || force ? undefined : recorded?.answer;
    const verdicts = await ask(host, { part, input, params, expected, history, strategies: able }, report);
    results.push(...verdicts);

    const answered = verdicts.find(({ received }) => received !== null);
    const answer = answered?.received ?? "";
    if (verdicts.some(({ status }) => status === "failed")) {
      if (answered && findFeedback(history, part, answer).kind === "unknown")
        adviseOnFailure(answer, recorded, options);
    } else if (answered === undefined) leaveUnchecked("the part is todo");
    else if (record && (answered.status === "unchecked" || expected === undefined)) {
      const fresh: RecordedAnswer = { answer, inputHash: history.inputHash, source: "check" };
      await report.attempt(() => store(host.project, day, part, fresh, input.name, options));
    } else if (answered.status === "unchecked")
      report.line(paint("dim", "    Once it is right, keep it with aoc check --record"));
  }
}

function adviseOnFailure(
  answer: string,
  recorded: RecordedAnswer | undefined,
  { report, record, force }: StoredOptions,
): void {
  if (recorded?.source === "site" && answer.includes("\n")) {
    report.status.note("If the picture spells the accepted answer, keep the picture with --record --force.");
  } else if (recorded && record && !force)
    report.status.note("The recorded answer is kept. To replace it, add --force.");
}

async function store(
  project: Project,
  day: DayPlugin,
  part: PartNumber,
  fresh: RecordedAnswer,
  inputName: string,
  options: StoredOptions,
): Promise<void> {
  const place = `${day.name} part ${part}`;
  const replaced = await updateAnswers(project, day, ({ answers }) => {
    // Read again under the lock: another command may have recorded an answer while the solvers ran.
    const old = answers[part];
    const differs =
      old !== undefined &&
      [fresh.answer, submissionText(fresh.answer)].every((answer) => !isSameAnswer(answer, old.answer));
    if (differs && !options.force) throw changedInput(place, inputName, old);
    answers[part] = old && !differs ? { ...old, inputHash: fresh.inputHash } : fresh;
    return differs ? old.answer : undefined;
  });
  options.report.line("    recorded");
  if (replaced !== undefined)
    options.report.status.warn(
      `${place}: replaced the recorded answer ${oneLine(truncateAnswer(replaced))}.`,
    );
}

function changedInput(place: string, inputName: string, { answer }: RecordedAnswer): AocError {
  return new AocError(
    "INPUT_CHANGED",
    `${place}: the input ${inputName} has changed since the answer ${oneLine(truncateAnswer(answer))} was recorded. ` +
      "Restore it, or record anew with --record --force.",
  );
}
