/**
 * `aoc start` has one state, which is plain data (`state/`). Saves, results, keys, replies and the
 * clock are events that replace it. `Session` holds it, and the other parts each have one job:
 *
 * - `Scheduler` starts the runs that the state says are due.
 * - `Submitter` sends an answer when the state says so.
 * - `PuzzleFetcher` gets the page and the input.
 * - `Controls` reads the keyboard.
 * - `screen/` draws the state.
 */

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
import { Scheduler } from "./scheduler.ts";
import { Session } from "./session.ts";
import { Submitter } from "./submitter.ts";

/** The clock in the state moves on this often, for spinners and countdowns. */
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
    const gain = "this would also fetch the input and the puzzle, find the example and submit";
    const advice = `Put it in AOC_SESSION, or save it as ${tokenFile(process.env)}`;
    report.status.note(`With a session token, ${gain}. ${advice}`);
  }
  await runUntilQuit(new Session(day, connection), options);
  // The exit code is 0 even if a submission was wrong along the way.
  await stopAllSandboxes();
  process.exit(0);
}

async function runUntilQuit(session: Session, options: HostOptions): Promise<void> {
  const fetcher = new PuzzleFetcher(session);
  const submitter = new Submitter(session, fetcher);
  session.onChange = (before) => {
    const { history, partsSearched } = session.state;
    // The first star unlocks part 2, whose text and example are on the new page.
    const hasNewStar = countStars(history) > countStars(before.history);
    if (hasNewStar && partsSearched < 2) fetcher.fetch();
    session.scheduler?.sync();
    submitter.sync();
  };
  await session.reload();
  // The reload has started a fetch already, if it found a star.
  if (session.state.pageStatus !== "fetching") fetcher.fetch();

  // The two watchers and the clock go on until the process exits.
  void session.watchStore();
  void rerunOnChange(session.day, options, (host, watcher) =>
    new Scheduler(host, watcher, session).run(),
  );
  // Every event updates the state's clock, even one that changes nothing else.
  setInterval(() => session.set({}), TICK_MS);

  await new Controls(session, fetcher).runUntilQuit();
  session.screen.close(session.state);
}

/** Returns today's puzzle during an event. The date is UTC's, which turns before the unlock. */
function todaysPuzzle(): string | undefined {
  const now = new Date(Date.now());
  const year = now.getUTCFullYear();
  const day = now.getUTCDate();
  const hasPuzzle = runningEvent(now.getTime()) === year && day <= lastDayOf(year);
  return hasPuzzle ? `${year}/${day}` : undefined;
}

async function ensureDay(options: HostOptions, id: PuzzleId, report: Report): Promise<DayPlugin> {
  const { project } = options;
  if (!hasDay(project, id)) {
    try {
      const folder = await createDay(project, id, `Day ${id.day}`);
      report.line(`Made ${paint("bold", displayPath(folder))}`);
    } catch (error) {
      // Another command may have made the day meanwhile.
      if (!hasDay(project, id)) throw error;
    }
  }
  return resolveDay(options, puzzleName(id));
}

/** Whether the user has a day to edit. A bundled day can be edited only in a clone. */
function hasDay(project: Project, id: PuzzleId): boolean {
  const { plugins } = findPlugins(project);
  return plugins.some(
    ({ name, bundled }) => name === puzzleName(id) && (!bundled || isCheckout(project)),
  );
}
