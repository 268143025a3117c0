import {
  AocError,
  type Input,
  isLastStar,
  type PartNumber,
  rethrowUnlessExpected,
} from "@aoc-workbench/core/host";
import { loadStoredInput, puzzleName } from "@aoc-workbench/runner";
import { readCachedPage, readHistory } from "@aoc-workbench/site";
import {
  type AnswerHistory,
  firstUnsolvedPart,
  hasExampleEntry,
  isForInput,
  storedPath,
} from "@aoc-workbench/store";
import type { Invocation, Report } from "@aoc-workbench/terminal";
import { assertUnlocked, type Connection, openConnection } from "../../online/connection.ts";
import { refreshPage, storePageExamples } from "../../online/page.ts";
import { hostOptionsOf } from "../../project.ts";
import { findRefusal, findWarnings, type Refusal } from "../../submitting/guards.ts";
import { resolveLostSubmissions } from "../../submitting/lost-submissions.ts";
import { sendAndRecord } from "../../submitting/send.ts";
import { answerToSend } from "./answer.ts";

const NOT_SENT = "Nothing was sent; aoc submit --force sends it anyway.";

/** What the user has chosen with flags. */
interface Choices {
  readonly part: PartNumber | undefined;
  readonly answer: string | undefined;
  readonly force: boolean;
}

export default async function submit(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const choices = { part: flags.part(), answer: flags.one("answer"), force: flags.has("force") };
  const options = { ...hostOptionsOf(invocation), ...choices, report };
  const isTyped = choices.answer !== undefined;
  const connection = openConnection(report, args[0]);
  const { project, id } = connection;
  assertUnlocked(id);
  // A missing token or a damaged record should show before a long solve, not after it.
  connection.assertToken();
  const input = await loadInput(connection, choices);
  if (await wasWonByLostSubmission(connection, input, choices)) return;

  // The page comes before the choice of a part, since it may show a star that was won in a browser.
  if (input && !isTyped && !choices.force) await ensurePageExample(connection, input, choices);
  const history = await readHistory(project, id, input);
  const part = choosePart(history, choices);
  const label = `${puzzleName(id)} part ${part}`;
  noteOtherInputs(history, part, label, report);

  const { answer, examples } = await answerToSend(id, part, input, options);
  const warnings = findWarnings(history, part, answer, examples);
  if (warnings.length > 0 && !choices.force) {
    throw new AocError("NOT_SUBMITTED", warnings.join(" "), { subject: label, advice: NOT_SENT });
  }
  for (const warning of warnings) report.status.warn(warning);

  // Refusals go by the latest history, since another command may have submitted during the solve.
  const guard = (latest: AnswerHistory): void => {
    const refusal = findRefusal(latest, part, answer, Date.now());
    if (refusal === undefined) return;
    const isOverridden = choices.force && refusal.kind !== "unprintable";
    if (!isOverridden) throw refusalError(refusal).withSubject(label);
  };
  const reply = await connection.request(`Submitting to ${label}`, () =>
    sendAndRecord(connection, { part, answer, input, isTyped }, { guard }),
  );
  // The part was probably solved in a browser. A fresh page lets the next submit move on to part 2.
  if (reply.kind === "wrong-level" && choices.part === undefined) {
    await report.attempt(() => refreshPage(connection));
  }
}

async function loadInput(
  { project, id }: Connection,
  { answer }: Choices,
): Promise<Input | undefined> {
  try {
    return await loadStoredInput({ inputPath: storedPath(project, id, "txt") });
  } catch (error) {
    // An answer that the user gives needs no input.
    if (answer !== undefined) return undefined;
    throw error;
  }
}

/** Whether the page shows that a lost submission has solved the part, so that nothing is left. */
async function wasWonByLostSubmission(
  connection: Connection,
  input: Input | undefined,
  { part, force }: Choices,
): Promise<boolean> {
  try {
    const acceptedPart = await resolveLostSubmissions(connection, input);
    return acceptedPart !== undefined && (part === undefined || part === acceptedPart);
  } catch (error) {
    const { code, message } = rethrowUnlessExpected(error);
    if (force) return false;
    throw code.startsWith("SITE_") ? new AocError(code, message, { advice: NOT_SENT }) : error;
  }
}

/** Stores the page example of the part to submit. A page that can't be had holds nothing up. */
async function ensurePageExample(
  connection: Connection,
  input: Input,
  choices: Choices,
): Promise<void> {
  const { project, id, report } = connection;
  const part = choices.part ?? firstUnsolvedPart(await readHistory(project, id, input));
  if (part === undefined || isLastStar(id, part) || hasExampleEntry(project, id, part)) return;
  try {
    const cached = await readCachedPage(project, id);
    const page = cached && cached.parts.length >= part ? cached : await refreshPage(connection);
    await storePageExamples(connection, page);
  } catch (error) {
    const { message } = rethrowUnlessExpected(error);
    report.status.warn(`The page example can't be tried. ${message}`);
  }
}

function choosePart(history: AnswerHistory, choices: Choices): PartNumber {
  const part = choices.part ?? firstUnsolvedPart(history);
  if (part !== undefined) return part;
  const cause = "Both parts are already solved, so nothing was sent.";
  throw new AocError("NOT_SUBMITTED", cause, { subject: puzzleName(history.id) });
}

function noteOtherInputs(
  history: AnswerHistory,
  part: PartNumber,
  label: string,
  { status }: Report,
): void {
  const ofPart = history.answers.submissions.filter((each) => each.part === part);
  if (ofPart.every((each) => isForInput(each, history))) return;
  const note = "earlier submissions were for another input or account, so they block nothing.";
  status.note(`${label}: ${note}`);
}

function refusalError({ kind, reason }: Refusal): AocError {
  switch (kind) {
    case "unprintable":
      return new AocError("BAD_USAGE", reason, { advice: "Nothing was sent." });
    case "empty":
      return new AocError("BAD_USAGE", reason, { advice: NOT_SENT });
    case "picture":
      return new AocError("BAD_USAGE", reason, { advice: `Give them with --answer. ${NOT_SENT}` });
    default:
      return new AocError("NOT_SUBMITTED", reason, { advice: NOT_SENT });
  }
}
