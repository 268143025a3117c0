import {
  AocError,
  displayPath,
  isSameAnswer,
  type Job,
  type PuzzleOutline,
  resolveParams,
  rethrowUnlessExpected,
} from "@aoc-workbench/core/host";
import { type DayPlugin, loadStoredInput, type PluginHost, type Project } from "@aoc-workbench/runner";
import { isForInput, type RecordedAnswer, submissionText, updateAnswers } from "@aoc-workbench/store";
import { oneLine, paint, truncateAnswer } from "@aoc-workbench/terminal";
import { readHistory } from "../../judging/history.ts";
import { type CheckFlags, type Finding, skipped } from "./finding.ts";
import { checkStrategies } from "./strategies.ts";

const PICTURE_NOTE = "If the picture spells the accepted answer, keep the picture with --record --force.";
const KEPT_NOTE = "The recorded answer is kept. To replace it, add --force.";

/** Checks the stored input against the answers known for it, and records new ones under `--record`. */
export async function* checkStoredInput(
  host: PluginHost,
  day: DayPlugin,
  puzzle: PuzzleOutline,
  { record, force }: CheckFlags,
): AsyncGenerator<Finding> {
  const input = await loadStoredInput(day);
  const history = await readHistory(host.project, day, input);
  if (input === undefined) yield skipped(`no input is stored${record ? ", so nothing is recorded" : ""}`);

  for (const part of [1, 2] as const) {
    const recorded = history.answers.answers[part];
    const uncheckedWarning = (reason: string): Finding => ({
      kind: "warning",
      text: `${day.name} part ${part}: the recorded answer went unchecked, because ${reason}.`,
    });
    if (input === undefined || !puzzle.parts.some((each) => each.part === part)) {
      const reason = input ? "the day has no such part" : `${displayPath(day.inputPath)} is empty or missing`;
      if (recorded) yield uncheckedWarning(reason);
      continue;
    }
    const hasChanged = recorded !== undefined && !isForInput(recorded, history);
    const expected = hasChanged || force ? undefined : recorded?.answer;
    const job = { part, input, params: resolveParams(puzzle, part), expected };
    if (hasChanged && !record) {
      yield { kind: "error", error: inputChangedError(day, job, recorded) };
      continue;
    }

    const results = yield* checkStrategies(host, puzzle, job, history);
    const answered = results.find(({ answer }) => answer !== null);
    if (results.some(({ status }) => status === "failed")) {
      if (!recorded || !answered || answered.feedback) continue;
      const isUnreadPicture = recorded.source === "site" && answered.answer!.includes("\n");
      if (isUnreadPicture) yield { kind: "note", text: PICTURE_NOTE };
      else if (record && !force) yield { kind: "note", text: KEPT_NOTE };
    } else if (answered === undefined) {
      if (recorded) yield uncheckedWarning(results.length > 0 ? "the part is todo" : "no strategy could run");
    } else if (record && expected === undefined) {
      const fresh = { answer: answered.answer!, inputHash: history.inputHash, source: "check" } as const;
      yield* recordAnswer(host.project, day, job, fresh, force);
    } else if (answered.status === "unchecked")
      yield { kind: "line", text: paint("dim", "    Once it is right, keep it with aoc check --record") };
  }
}

async function* recordAnswer(
  project: Project,
  day: DayPlugin,
  job: Pick<Job, "part" | "input">,
  fresh: RecordedAnswer,
  force: boolean,
): AsyncGenerator<Finding> {
  const { part } = job;
  try {
    const replaced = await updateAnswers(project, day, ({ answers }) => {
      // The old answer is read again under the lock, since another command may have recorded one meanwhile.
      const old = answers[part];
      const differs =
        old !== undefined &&
        [fresh.answer, submissionText(fresh.answer)].every((answer) => !isSameAnswer(answer, old.answer));
      if (differs && !force) throw inputChangedError(day, job, old);
      answers[part] = old && !differs ? { ...old, inputHash: fresh.inputHash } : fresh;
      return differs ? oneLine(truncateAnswer(old.answer)) : undefined;
    });
    yield { kind: "line", text: "    recorded" };
    if (replaced !== undefined)
      yield { kind: "warning", text: `${day.name} part ${part}: replaced the recorded answer ${replaced}.` };
  } catch (error) {
    yield { kind: "error", error: rethrowUnlessExpected(error) };
  }
}

function inputChangedError(
  day: DayPlugin,
  { part, input }: Pick<Job, "part" | "input">,
  { answer }: RecordedAnswer,
): AocError {
  return new AocError(
    "INPUT_CHANGED",
    `${day.name} part ${part}: the input ${input.name} has changed since the answer ${oneLine(truncateAnswer(answer))} was recorded. ` +
      "Restore it, or record anew with --record --force.",
  );
}
