import { displayPath, lastDayOf, type PuzzleId, puzzleName } from "@aoc-workbench/core/host";
import {
  type DayPlugin,
  findPlugins,
  type HostOptions,
  resolveDay,
  stopAllSandboxes,
} from "@aoc-workbench/runner";
import { hasToken, runningEvent, tokenFile } from "@aoc-workbench/site";
import { type Invocation, paint, type Report } from "@aoc-workbench/terminal";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { hostOptionsOf } from "../../solving/host-options.ts";
import { createDay } from "../new/create.ts";
import { isCheckout } from "../new/files.ts";
import { Morning } from "./morning.ts";
import { Screen } from "./screen/screen.ts";

export default async function start(invocation: Invocation): Promise<void> {
  const { args, report } = invocation;
  const id = eventPuzzle(args[0] ?? todaysPuzzle());
  const options = {
    ...hostOptionsOf(invocation),
    capturesOutput: true,
    ignoresStdin: true,
    emulatesTty: true,
  };
  const day = ensureDay(options, id, report);
  if (!hasToken(process.env)) {
    report.status.note(
      `With a session token, this would also fetch the input and the puzzle, find the example and submit. Put it in AOC_SESSION, or save it as ${tokenFile(process.env)}`,
    );
  }
  const { default: truncate } = await import("cli-truncate");
  await new Morning(day, options, report, new Screen(report, truncate)).runUntilQuit();
  // A wrong guess on the way is no failure of the command.
  await stopAllSandboxes();
  process.exit(0);
}

/** By the date in UTC, which turns five hours before an unlock. */
function todaysPuzzle(): string | undefined {
  const now = new Date(Date.now());
  const [year, day] = [now.getUTCFullYear(), now.getUTCDate()];
  return runningEvent(now.getTime()) === year && day <= lastDayOf(year) ? `${year}/${day}` : undefined;
}

function ensureDay(options: HostOptions, id: PuzzleId, report: Report): DayPlugin {
  const { project } = options;
  const name = puzzleName(id);
  const { plugins, clashes } = findPlugins(project);
  const isThere = [...plugins.filter(({ bundled }) => !bundled || isCheckout(project)), ...clashes].some(
    (each) => puzzleName(each) === name,
  );
  if (!isThere) report.line(`Made ${paint("bold", displayPath(createDay(project, id, `Day ${id.day}`)))}`);
  return resolveDay(options, name);
}
