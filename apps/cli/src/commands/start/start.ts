import { displayPath, lastDayOf, type PuzzleId } from "@aoc-workbench/core/host";
import {
  type DayPlugin,
  findPlugins,
  type HostOptions,
  type Project,
  puzzleName,
  resolveDay,
  stopAllSandboxes,
} from "@aoc-workbench/runner";
import { runningEvent, tokenFile } from "@aoc-workbench/site";
import { countStars } from "@aoc-workbench/store";
import { type Invocation, paint, type Report } from "@aoc-workbench/terminal";
import { hasToken, openConnection } from "../../online/connection.ts";
import { hostOptionsOf } from "../../project.ts";
import { rerunOnChange } from "../../watching/rerun.ts";
import { createDay } from "../new/create.ts";
import { isCheckout } from "../new/files.ts";
import { Controls } from "./controls.ts";
import { PuzzleFetcher } from "./puzzle-fetcher.ts";
import { Round } from "./round.ts";
import { Sender } from "./sender.ts";
import { Session } from "./session.ts";

const TICK_MS = 100;

export default async function start(invocation: Invocation): Promise<void> {
  const { args, report } = invocation;
  const options = {
    ...hostOptionsOf(invocation),
    capturesOutput: true,
    ignoresStdin: true,
    emulatesTty: true,
  };
  const connection = openConnection(report, args[0] ?? todaysPuzzle());
  const day = await ensureDay(options, connection.id, report);
  if (!hasToken()) {
    report.status.note(
      `With a session token, this would also fetch the input and the puzzle, find the example and submit. Put it in AOC_SESSION, or save it as ${tokenFile(process.env)}`,
    );
  }
  await runUntilQuit(new Session(day, connection), options);
  // The exit code is 0 even if a guess was wrong along the way.
  await stopAllSandboxes();
  process.exit(0);
}

async function runUntilQuit(session: Session, options: HostOptions): Promise<void> {
  const fetcher = new PuzzleFetcher(session);
  const sender = new Sender(session, fetcher);
  session.onChange = (before) => {
    const { history, partsSearched } = session.state;
    if (countStars(history) > countStars(before.history) && partsSearched < 2) fetcher.fetch();
    session.round?.sync();
    sender.sync();
  };
  await session.reload();
  if (session.state.page !== "fetching") fetcher.fetch();
  void session.watchStore();
  void rerunOnChange(session.day, options, (host, watcher) =>
    new Round(host, watcher, session).run(),
  );
  setInterval(() => session.set({}), TICK_MS);
  await new Controls(session, fetcher).runUntilQuit();
  session.screen.close(session.state);
}

/** Returns today's puzzle during an event. The date is UTC's, which changes five hours before an unlock. */
function todaysPuzzle(): string | undefined {
  const now = new Date(Date.now());
  const [year, day] = [now.getUTCFullYear(), now.getUTCDate()];
  return runningEvent(now.getTime()) === year && day <= lastDayOf(year)
    ? `${year}/${day}`
    : undefined;
}

async function ensureDay(options: HostOptions, id: PuzzleId, report: Report): Promise<DayPlugin> {
  const { project } = options;
  try {
    if (!hasDay(project, id))
      report.line(
        `Made ${paint("bold", displayPath(await createDay(project, id, `Day ${id.day}`)))}`,
      );
  } catch (error) {
    // Another command may have made the day meanwhile.
    if (!hasDay(project, id)) throw error;
  }
  return resolveDay(options, puzzleName(id));
}

/** Whether the user has a plugin for this puzzle. A bundled one counts only in a clone, where it can be edited. */
function hasDay(project: Project, id: PuzzleId): boolean {
  const { plugins } = findPlugins(project);
  return plugins.some(
    ({ name, bundled }) => name === puzzleName(id) && (!bundled || isCheckout(project)),
  );
}
