import { lastDayOf, type PuzzleId, puzzleName, shown } from "@aoc-workbench/core/host";
import {
  type DayPlugin,
  findPlugins,
  type HostOptions,
  namedDay,
  stopAllSandboxes,
} from "@aoc-workbench/runner";
import { runningEvent } from "@aoc-workbench/site";
import { type Invocation, onKeys, paint, type Report } from "@aoc-workbench/terminal";
import { Connection } from "../../online/connection.ts";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { hostOptionsOf } from "../../solving/host-options.ts";
import { createDay } from "../new/create.ts";
import { isCheckout } from "../new/files.ts";
import { Morning } from "./morning.ts";

export default async function start(invocation: Invocation): Promise<void> {
  const { args, report } = invocation;
  const id = eventPuzzle(args[0] ?? todaysPuzzle());
  const options = { ...hostOptionsOf(invocation), isCaptured: true, lacksKeyboard: true };
  const day = ensureDay(options, id, report);
  const morning = new Morning(day, options, new Connection(report));
  const stopListening = onKeys((key, isAlone) => morning.press(key, isAlone));
  try {
    await morning.live();
  } finally {
    stopListening();
  }
  // A wrong guess on the way is no failure of the command. A request may still wait for its turn, and must not leave.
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
  if (!isThere) report.line(`Made ${paint("bold", shown(createDay(project, id, `Day ${id.day}`)))}`);
  return namedDay(options, name);
}
