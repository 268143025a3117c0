/** Checks the stored input against what is known of its answers, and records new ones. */

import {
  AocError,
  displayPath,
  type Input,
  isSameAnswer,
  type Job,
  PARTS,
  type PartNumber,
  rethrowUnlessExpected,
} from "@aoc-workbench/core/host";
import { type DayPlugin, loadStoredInput, planJob } from "@aoc-workbench/runner";
import { readHistory } from "@aoc-workbench/site";
import {
  type AnswerHistory,
  isForInput,
  type RecordedAnswer,
  submissionText,
  updateAnswers,
} from "@aoc-workbench/store";
import { oneLine, paint, truncateAnswer } from "@aoc-workbench/terminal";
import { skippedLine } from "../../output/verdicts.ts";
import type { JudgedResult } from "../../running/run-job.ts";
import { checkStrategies, type DayCheck } from "./strategies.ts";

const PICTURE_NOTE =
  "If the picture spells the accepted answer, record the picture with --record --force.";
const NOT_REPLACED_NOTE = "The recorded answer is kept. To replace it, add --force.";
const EXAMPLE_FAILS_NOTE = "not recorded, because an example fails; --force records it anyway";
const RECORD_HINT = "    Once it is right, record it with aoc check --record";

/** The check of one part on the stored input. */
interface PartCheck extends DayCheck {
  readonly part: PartNumber;
  readonly history: AnswerHistory;
  readonly recorded: RecordedAnswer | undefined;
  readonly hasFailedExample: boolean;
}

/** `failedParts` have failed on an example, so only `--force` records their answers. */
export async function checkStoredInput(
  check: DayCheck,
  failedParts: readonly PartNumber[],
): Promise<void> {
  const { host, day, puzzle, flags, report } = check;
  const input = await loadStoredInput(day);
  const history = await readHistory(host.project, day, input);
  if (input === undefined) {
    const consequence = flags.has("record") ? ", so nothing is recorded" : "";
    report.line(skippedLine(`no input is stored${consequence}`));
  }

  for (const part of PARTS) {
    const recorded = history.answers.answers[part];
    const hasFailedExample = failedParts.includes(part);
    const partCheck = { ...check, part, history, recorded, hasFailedExample };
    if (input === undefined) {
      warnIfRecorded(partCheck, `${displayPath(day.inputPath)} is empty or missing`);
    } else if (puzzle.parts.some((each) => each.part === part)) {
      await checkPart(partCheck, input);
    } else {
      warnIfRecorded(partCheck, "the day has no such part");
    }
  }
}

async function checkPart(check: PartCheck, input: Input): Promise<void> {
  const { host, day, puzzle, flags, report, part, history, recorded } = check;
  const hasInputChanged = recorded !== undefined && !isForInput(recorded, history);
  // With `--force`, the recorded answer is to be replaced, so it isn't expected.
  const expected = hasInputChanged || flags.has("force") ? undefined : recorded?.answer;
  const job = { ...(await planJob(host, puzzle, part, input, { params: {} })), expected };
  if (hasInputChanged && !flags.has("record")) {
    report.fail(inputChangedError(day, job, recorded));
    return;
  }

  const results = await checkStrategies(check, job, history);
  const answered = results.find(({ answer }) => answer !== null);
  if (results.some(({ status }) => status === "failed")) {
    if (answered) noteHowToReplace(check, answered);
    return;
  }
  if (answered === undefined) {
    warnIfRecorded(check, results.length > 0 ? "the part is todo" : "no strategy could run");
    return;
  }

  // An expected answer has just been matched, and so is recorded already.
  const wantsRecord = flags.has("record") && expected === undefined;
  if (check.hasFailedExample && !flags.has("force")) {
    if (wantsRecord) report.line(skippedLine(EXAMPLE_FAILS_NOTE));
  } else if (wantsRecord) {
    await recordAnswer(check, job, answered.answer!).catch((error: unknown) =>
      report.fail(rethrowUnlessExpected(error)),
    );
  } else if (answered.status === "unchecked") {
    report.line(paint("dim", RECORD_HINT));
  }
}

/** Warns that the part's recorded answer, if it has one, couldn't be checked. */
function warnIfRecorded({ host, day, part, recorded }: PartCheck, reason: string): void {
  if (recorded === undefined) return;
  host.observer.warn(
    `${day.name} part ${part}: the recorded answer went unchecked, because ${reason}.`,
  );
}

/** After a failure, says how to replace the recorded answer, unless the site has ruled on it. */
function noteHowToReplace({ host, flags, recorded }: PartCheck, result: JudgedResult): void {
  if (recorded === undefined || result.feedback) return;
  // The site has no feedback on a picture whose letters can't be read.
  const mayBeAccepted = recorded.source === "site" && result.answer!.includes("\n");
  if (mayBeAccepted) host.observer.note(PICTURE_NOTE);
  else if (flags.has("record") && !flags.has("force")) host.observer.note(NOT_REPLACED_NOTE);
}

async function recordAnswer(
  { host, day, flags, report, part, history }: PartCheck,
  job: Pick<Job, "part" | "input">,
  answer: string,
): Promise<void> {
  const { inputHash } = history;
  const replaced = await updateAnswers(host.project, day, ({ answers }) => {
    // The old answer is read again under the lock, since another command may have just changed it.
    const old = answers[part];
    if (old && matchesRecord(answer, old)) {
      answers[part] = { ...old, inputHash };
      return undefined;
    }
    if (old && !flags.has("force")) throw inputChangedError(day, job, old);
    answers[part] = { answer, inputHash, source: "check" };
    return old;
  });
  report.line("    recorded");
  if (replaced) {
    const oldAnswer = shortAnswer(replaced);
    host.observer.warn(`${day.name} part ${part}: replaced the recorded answer ${oldAnswer}.`);
  }
}

/** An answer that the site has accepted is recorded in the form in which it was submitted. */
function matchesRecord(answer: string, recorded: RecordedAnswer): boolean {
  return [answer, submissionText(answer)].some((form) => isSameAnswer(form, recorded.answer));
}

function inputChangedError(
  day: DayPlugin,
  { part, input }: Pick<Job, "part" | "input">,
  recorded: RecordedAnswer,
): AocError {
  const answer = shortAnswer(recorded);
  const cause = `the input ${input.name} has changed since the answer ${answer} was recorded.`;
  const advice = "Restore it, or record anew with --record --force.";
  return new AocError("INPUT_CHANGED", `${day.name} part ${part}: ${cause} ${advice}`);
}

function shortAnswer({ answer }: RecordedAnswer): string {
  return oneLine(truncateAnswer(answer));
}
