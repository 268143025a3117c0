import { AocError, type PuzzleId, usageError } from "@aoc-workbench/core/host";
import { tryReadManifest } from "@aoc-workbench/loader";
import {
  envWithToken,
  explainMissingPuzzle,
  type Project,
  parsePuzzleName,
  puzzleName,
  puzzleOrCurrentDay,
  workbenchVersion,
} from "@aoc-workbench/runner";
import {
  formatWait,
  isTokenSet,
  readSettings,
  runningEvent,
  type Settings,
  unlockTime,
} from "@aoc-workbench/site";
import type { Report } from "@aoc-workbench/terminal";
import { openProject } from "../project.ts";

/** The wait for an unlock is this much longer, in case the local clock is ahead of the site's. */
const UNLOCK_MARGIN_MS = 1000;
const TICK_MS = 250;
const NO_CONTACT_NOTE =
  "The site asks for a contact of whoever maintains a tool. " +
  'Set AOC_CONTACT, or "repository" in package.json, to the address of your repository.';

/** A command's access to one puzzle on the site. The token is read when it is first needed. */
export class Connection {
  #settings: Settings | undefined;

  constructor(
    readonly report: Report,
    readonly project: Project,
    readonly id: PuzzleId,
  ) {}

  settings(): Settings {
    if (this.#settings) return this.#settings;
    const { status } = this.report;
    const repository = tryReadManifest(this.project.root)?.repository;
    const onLockWait = (message: string): void => status.note(message);
    this.#settings = readSettings(envWithToken(), workbenchVersion(), repository, onLockWait);
    if (!this.#settings.hasContact) status.note(NO_CONTACT_NOTE);
    return this.#settings;
  }

  /** Throws now what the first request would, if the token or another setting is unusable. */
  assertToken(): void {
    this.settings();
  }

  /** Makes one request, with a spinner while it waits for its turn or its reply. */
  async request<T>(
    label: string,
    send: (settings: Settings, id: PuzzleId) => Promise<T>,
  ): Promise<T> {
    const settings = this.settings();
    this.report.status.begin(label);
    try {
      return await send(settings, this.id);
    } finally {
      this.report.status.end();
    }
  }

  /** Counts down to the unlock, without a request. */
  async waitForUnlock(): Promise<void> {
    const { id } = this;
    const { status } = this.report;
    const remainingMs = (): number => unlockTime(id) - Date.now();
    if (remainingMs() <= 0) return;
    // A missing token is reported before the wait, and not at midnight.
    this.assertToken();
    status.note(`${countdownText(id)}. Waiting.`);
    status.begin(() => countdownText(id));
    // The sleeps are short, because one long timer would fire late after the machine has slept.
    while (remainingMs() + UNLOCK_MARGIN_MS > 0) {
      await new Promise((resolve) => setTimeout(resolve, TICK_MS));
    }
    status.end();
  }
}

export function hasToken(): boolean {
  return isTokenSet(envWithToken());
}

export function assertUnlocked(id: PuzzleId, advice = "Try again then."): void {
  if (unlockTime(id) > Date.now()) throw new AocError("LOCKED", `${countdownText(id)}. ${advice}`);
}

function countdownText(id: PuzzleId): string {
  return `${puzzleName(id)} unlocks in ${formatWait(unlockTime(id) - Date.now())}`;
}

/** Opens a connection for a puzzle, which needs no plugin. A bare day is in the running event. */
export function openConnection(report: Report, name: string | undefined): Connection {
  const project = openProject(report);
  const named = parsePuzzleName(puzzleOrCurrentDay(project, name));
  const { day } = named;
  const year = named.year ?? runningEvent(Date.now());
  if (year === undefined) {
    throw usageError(`No event is running, so name the year too, as in 2020/${day}.`);
  }
  const reason = explainMissingPuzzle({ year, day });
  if (reason !== undefined) {
    throw usageError(`There is no puzzle ${year}/${day}: ${reason} Check the year and the day.`);
  }
  return new Connection(report, project, { year, day });
}
