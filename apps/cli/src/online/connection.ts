import { AocError, type PuzzleId, puzzleName } from "@aoc-workbench/core/host";
import { workbenchVersion } from "@aoc-workbench/runner";
import { formatWait, readSettings, type Settings, unlockTime } from "@aoc-workbench/site";
import type { Report } from "@aoc-workbench/terminal";

/** Allows for a clock that is a little ahead of the site's. */
const UNLOCK_MARGIN_MS = 1000;
const TICK_MS = 250;

/** The site as the commands meet it. The token is looked for only once something needs it. */
export class Connection {
  readonly report: Report;
  #settings: Settings | undefined;

  constructor(report: Report) {
    this.report = report;
  }

  settings(): Settings {
    if (this.#settings) return this.#settings;
    this.#settings = readSettings(process.env, workbenchVersion(), (message) =>
      this.report.status.note(message),
    );
    if (!this.#settings.hasContact) {
      this.report.status.note(
        "The site asks for a contact of whoever maintains a tool. Set AOC_CONTACT to the address of this copy's repository.",
      );
    }
    return this.#settings;
  }

  /** Makes one request, with a spinner while it waits for its turn or its reply. */
  async ask<Result>(label: string, request: (settings: Settings) => Promise<Result>): Promise<Result> {
    const settings = this.settings();
    this.report.status.begin(label);
    try {
      return await request(settings);
    } finally {
      this.report.status.end();
    }
  }

  /** Counts down to the unlock, without a request. */
  async waitForUnlock(id: PuzzleId): Promise<void> {
    const { status } = this.report;
    const left = (): number => unlockTime(id) - Date.now();
    if (left() <= 0) return;
    // Better to learn of a missing token now than at midnight.
    this.settings();
    status.note(`${untilUnlock(id)}. Waiting.`);
    status.begin(untilUnlock(id));
    // Short sleeps, because one long timer would run late after the machine has slept.
    while (left() + UNLOCK_MARGIN_MS > 0) {
      status.relabel(untilUnlock(id));
      await new Promise((resolve) => setTimeout(resolve, TICK_MS));
    }
    status.end();
  }
}

export function assertUnlocked(id: PuzzleId, advice = "Try again then."): void {
  if (unlockTime(id) > Date.now()) throw new AocError("LOCKED", `${untilUnlock(id)}. ${advice}`);
}

function untilUnlock(id: PuzzleId): string {
  return `${puzzleName(id)} unlocks in ${formatWait(unlockTime(id) - Date.now())}`;
}
