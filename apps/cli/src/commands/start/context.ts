import type { DayPlugin, Project } from "@aoc-workbench/runner";
import type { Report } from "@aoc-workbench/terminal";
import type { Connection } from "../../online/connection.ts";
import type { Screen } from "./screen/screen.ts";
import type { State } from "./state/state.ts";
import type { Event, StatePatch } from "./state/update.ts";

/** The part of the session that the runs, the fetcher, the sender and the keys can use. */
export interface SessionContext {
  readonly day: DayPlugin;
  readonly project: Project;
  readonly connection: Connection;
  readonly report: Report;
  readonly screen: Screen;
  readonly state: State;
  dispatch(event: Event): void;
  set(patch: StatePatch): void;
  /** Reads the stored answers, page and examples into the state. */
  reload(): Promise<void>;
  /** Prints a warning, unless it repeats the last. */
  warnOnce(message: string): void;
  /** Checks the watched files now, to catch a save whose event has not arrived yet. */
  checkFiles(): void;
}
