/**
 * `aoc run --watch`. It polls the fingerprints that the bundle cache goes by. That is the same on every
 * file system, sees a save by rename, and can't miss a save made while a round is starting.
 */
import { exampleCases, isAocError, type PuzzleOutline } from "@aoc-workbench/core/host";
import {
  BuildError,
  chooseParts,
  examplePath,
  fingerprint,
  fromUser,
  type Plugin,
  paint,
  puzzleHeading,
  Session,
  type SessionOptions,
  shown,
  storedInputPath,
  unchanged,
  userInput,
} from "@aoc-workbench/runner";
import { exampleJob, judge } from "./checking/verdicts.ts";
import { planRuns, type RunOptions, solveRuns } from "./run-puzzle.ts";

const POLL_MS = 100;

/** Fingerprints by path, each taken no later than the file was read. */
type Watched = Record<string, string>;

export async function watch(
  plugin: Plugin,
  options: RunOptions,
  sessionOptions: SessionOptions,
): Promise<never> {
  for (;;) {
    const session = new Session(plugin, sessionOptions);
    const watched: Watched = {};
    const round = runRound(session, watched, options);
    do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    while (unchanged(watched));
    await session.close();
    await round;
    options.report.line();
  }
}

async function runRound(session: Session, watched: Watched, options: RunOptions): Promise<void> {
  const { project, report } = options;
  const { plugin } = session;
  const inputPath = options.input === undefined ? storedInputPath(project, plugin) : fromUser(options.input);
  watched[inputPath] = fingerprint(inputPath);
  report.line(`${puzzleHeading(plugin)}  ${paint("dim", new Date().toTimeString().slice(0, 8))}`);

  try {
    const { sources } = await session
      .build()
      .catch((error: unknown) => (error instanceof BuildError ? error : { sources: {} }));
    Object.assign(watched, sources);
    const puzzle = await session.outline();
    for (const path of puzzle.examples.map(examplePath)) if (path) watched[path] = fingerprint(path);
    if (typeof options.example !== "number")
      await report.attempt(() => runExamples(session, puzzle, options));

    const own = await userInput(options, project, plugin);
    if (own || typeof options.example === "number") {
      await solveRuns(session, await planRuns(session, puzzle, own, options), report, []);
    } else if (options.example === undefined)
      report.status.note(`No input is stored. Yours goes in ${shown(inputPath)}`);
  } catch (error) {
    if (isAocError(error) && error.code === "STOPPED") return;
    report.status.error((error as Error).message);
  }
  report.status.note("Watching for changes. Ctrl-C ends.");
}

async function runExamples(session: Session, puzzle: PuzzleOutline, options: RunOptions): Promise<void> {
  const parts = chooseParts(puzzle, options.part).map(({ part }) => part);
  for (const each of exampleCases(puzzle)) {
    const strategy = each.strategies.find(({ name }) => name === options.strategy) ?? each.strategies[0];
    if (each.slow || !parts.includes(each.part) || strategy === undefined) continue;
    const job = await exampleJob(puzzle, each);
    if (job) await judge(session, job, [strategy.name], options.report);
    else
      options.report.line(
        paint("dim", `  - example ${each.number}, part ${each.part}: the example is empty`),
      );
  }
}
