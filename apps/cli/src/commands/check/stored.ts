import {
  AocError,
  displayPath,
  isSameAnswer,
  type Job,
  rethrowUnlessExpected,
} from "@aoc-workbench/core/host";
import { type DayPlugin, loadStoredInput, planJob } from "@aoc-workbench/runner";
import { readHistory } from "@aoc-workbench/site";
import {
  isForInput,
  type RecordedAnswer,
  submissionText,
  updateAnswers,
} from "@aoc-workbench/store";
import { oneLine, paint, truncateAnswer } from "@aoc-workbench/terminal";
import { skippedLine } from "../../output/verdicts.ts";
import { type Check, checkStrategies } from "./strategies.ts";

const PICTURE_NOTE =
  "If the picture spells the accepted answer, keep the picture with --record --force.";
const EXAMPLE_FAILS_NOTE = "not recorded, because an example fails; --force records it anyway";
const KEPT_NOTE = "The recorded answer is kept. To replace it, add --force.";

/** Checks the stored input against the answers known for it, and records new ones unless a part's example has failed. */
export async function checkStoredInput(
  check: Check,
  failedParts: readonly number[],
): Promise<void> {
  const { host, day, puzzle, flags, report } = check;
  const record = flags.has("record");
  const force = flags.has("force");
  const input = await loadStoredInput(day);
  const history = await readHistory(host.project, day, input);
  if (!input)
    report.line(skippedLine(`no input is stored${record ? ", so nothing is recorded" : ""}`));

  for (const part of [1, 2] as const) {
    const recorded = history.answers.answers[part];
    const warnUnchecked = (reason: string): void =>
      recorded &&
      host.observer.warn(
        `${day.name} part ${part}: the recorded answer went unchecked, because ${reason}.`,
      );
    if (input === undefined || !puzzle.parts.some((each) => each.part === part)) {
      warnUnchecked(
        input ? "the day has no such part" : `${displayPath(day.inputPath)} is empty or missing`,
      );
      continue;
    }
    const hasChanged = recorded !== undefined && !isForInput(recorded, history);
    const expected = hasChanged || force ? undefined : recorded?.answer;
    const job = { ...(await planJob(host, puzzle, part, input, { params: {} })), expected };
    if (hasChanged && !record) {
      report.fail(inputChangedError(day, job, recorded));
      continue;
    }

    const results = await checkStrategies(check, job, history);
    const isToRecord = record && expected === undefined;
    const answered = results.find(({ answer }) => answer !== null);
    if (results.some(({ status }) => status === "failed")) {
      if (!recorded || !answered || answered.feedback) continue;
      const isUnreadPicture = recorded.source === "site" && answered.answer!.includes("\n");
      if (isUnreadPicture) host.observer.note(PICTURE_NOTE);
      else if (record && !force) host.observer.note(KEPT_NOTE);
    } else if (answered === undefined)
      warnUnchecked(results.length > 0 ? "the part is todo" : "no strategy could run");
    else if (failedParts.includes(part) && !force) {
      if (isToRecord) report.line(skippedLine(EXAMPLE_FAILS_NOTE));
    } else if (isToRecord) {
      const fresh = {
        answer: answered.answer!,
        inputHash: history.inputHash,
        source: "check",
      } as const;
      await recordAnswer(check, job, fresh).catch((error) =>
        report.fail(rethrowUnlessExpected(error)),
      );
    } else if (answered.status === "unchecked")
      report.line(paint("dim", "    Once it is right, keep it with aoc check --record"));
  }
}

async function recordAnswer(
  { host, day, flags, report }: Check,
  job: Pick<Job, "part" | "input">,
  fresh: RecordedAnswer,
): Promise<void> {
  const { part } = job;
  const replaced = await updateAnswers(host.project, day, ({ answers }) => {
    // The old answer is read again under the lock, since another command may have recorded one meanwhile.
    const old = answers[part];
    const differs =
      old !== undefined &&
      [fresh.answer, submissionText(fresh.answer)].every(
        (answer) => !isSameAnswer(answer, old.answer),
      );
    if (differs && !flags.has("force")) throw inputChangedError(day, job, old);
    answers[part] = old && !differs ? { ...old, inputHash: fresh.inputHash } : fresh;
    return differs ? oneLine(truncateAnswer(old.answer)) : undefined;
  });
  report.line("    recorded");
  if (replaced !== undefined)
    host.observer.warn(`${day.name} part ${part}: replaced the recorded answer ${replaced}.`);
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
