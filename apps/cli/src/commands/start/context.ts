import type { DayPlugin, Project } from "@aoc-workbench/runner";
import type { Report } from "@aoc-workbench/terminal";
import type { Connection } from "../../online/connection.ts";
import type { Screen } from "./screen/screen.ts";
import type { State } from "./state/state.ts";
import type { Event, News } from "./state/update.ts";

/** What the morning offers to the parts that act for it: the runs, the page, the sending and the keys. */
export interface MorningContext {
  readonly day: DayPlugin;
  readonly project: Project;
  readonly connection: Connection;
  readonly report: Report;
  readonly screen: Screen;
  readonly state: State;
  dispatch(event: Event): void;
  set(news: News): void;
  /** Reads the stored answers, page and examples into the state. */
  reload(): Promise<void>;
  /** Notices a save whose event is still on its way. */
  checkFiles(): void;
}
