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
import type { Invocation } from "@aoc-workbench/terminal";
import { assertUnlocked, type Connection, openConnection } from "../../online/connection.ts";
import { refreshPage, storePageExamples } from "../../online/page.ts";
import { hostOptionsOf } from "../../project.ts";
import { type Blocker, findBlocker, findWarnings } from "../../submitting/guards.ts";
import { resolveLostGuesses } from "../../submitting/lost-submissions.ts";
import { sendGuess } from "../../submitting/send.ts";
import { answerToSend } from "./answer.ts";

const NOT_SENT = "Nothing was sent; aoc submit --force sends it anyway.";

export default async function submit(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const choices = { part: flags.part(), answer: flags.one("answer"), force: flags.has("force") };
  const options = { ...hostOptionsOf(invocation), ...choices, report };
  const { project, force } = options;
  const connection = openConnection(report, args[0]);
  const { id } = connection;
  assertUnlocked(id);
  // A missing token or a damaged record should show before a long solve, not after it.
  connection.settings();
  const input = await loadStoredInput({ inputPath: storedPath(project, id, "txt") }).catch(
    (error: unknown) => (options.answer === undefined ? Promise.reject(error) : undefined),
  );
  const acceptedPart = await resolveLostGuesses(connection, input).catch((error: unknown) => {
    const { code, message } = rethrowUnlessExpected(error);
    if (force) return undefined;
    throw code.startsWith("SITE_") ? new AocError(code, message, { advice: NOT_SENT }) : error;
  });
  if (acceptedPart !== undefined && (options.part ?? acceptedPart) === acceptedPart) return;

  // The page comes before the choice of a part, since it may show a star that was won in a browser.
  if (input && options.answer === undefined && !force)
    await findPageExample(connection, input, options.part);
  const before = await readHistory(project, id, input);
  const part = options.part ?? firstUnsolvedPart(before);
  if (part === undefined) {
    const subject = puzzleName(id);
    throw new AocError("NOT_SUBMITTED", "Both parts are already solved, so nothing was sent.", {
      subject,
    });
  }
  const label = `${puzzleName(id)} part ${part}`;
  const others = before.answers.submissions.filter(
    (each) => each.part === part && !isForInput(each, before),
  );
  if (others.length > 0)
    report.status.note(
      `${label}: earlier guesses were for another input or account, so they block nothing.`,
    );

  const { answer, examples } = await answerToSend(id, part, input, options);
  const warnings = findWarnings(before, part, answer, examples);
  if (warnings.length > 0 && !force)
    throw new AocError("NOT_SUBMITTED", warnings.join(" "), { subject: label, advice: NOT_SENT });
  for (const warning of warnings) report.status.warn(warning);

  const guard = (history: AnswerHistory): void => {
    const blocker = findBlocker(history, part, answer, Date.now());
    if (blocker && (!force || blocker.kind === "unprintable"))
      throw toError(blocker).withSubject(label);
  };
  const guess = { part, answer, input, isTyped: options.answer !== undefined };
  const reply = await connection.request(`Submitting to ${label}`, () =>
    sendGuess(connection, guess, { guard }),
  );
  // The part was probably solved in a browser, so a fresh page lets the next submit move on to part 2.
  if (reply.kind === "wrong-level" && options.part === undefined)
    await report.attempt(() => refreshPage(connection));
}

/** Keeps the page's example for the part that is to be sent. As under `start`, a page that can't be had holds nothing up. */
async function findPageExample(
  connection: Connection,
  input: Input,
  wanted: PartNumber | undefined,
): Promise<void> {
  const { project, id, report } = connection;
  const part = wanted ?? firstUnsolvedPart(await readHistory(project, id, input));
  if (part === undefined || isLastStar(id, part) || hasExampleEntry(project, id, part)) return;
  try {
    const cached = await readCachedPage(project, id);
    const page = cached && cached.parts.length >= part ? cached : await refreshPage(connection);
    await storePageExamples(connection, page);
  } catch (error) {
    report.status.warn(
      `The page's example can't be tried. ${rethrowUnlessExpected(error).message}`,
    );
  }
}

function toError({ kind, reason }: Blocker): AocError {
  if (kind === "unprintable")
    return new AocError("BAD_USAGE", reason, { advice: "Nothing was sent." });
  const advice = kind === "picture" ? `Give them with --answer. ${NOT_SENT}` : NOT_SENT;
  return new AocError(
    kind === "empty" || kind === "picture" ? "BAD_USAGE" : "NOT_SUBMITTED",
    reason,
    {
      advice,
    },
  );
}
