import { mainExample } from "@aoc-workbench/core/host";
import {
  alignColumns,
  oneLine,
  paint,
  planJob,
  puzzleHeading,
  puzzleName,
  Session,
  shown,
  storedInputPath,
  userInput,
} from "@aoc-workbench/runner";
import { namedPlugin } from "../choose-plugins.ts";
import type { Invocation } from "../commands.ts";
import { noteExample } from "../run-puzzle.ts";
import { sessionOptionsOf } from "../session-options.ts";

const USUAL_STEPS = 10;
const MOST_STEPS = 100_000;

export default async function trace(invocation: Invocation): Promise<void> {
  const { flags, project, report } = invocation;
  const steps = flags.count("steps", MOST_STEPS) ?? USUAL_STEPS;
  const jobFlags = flags.job();
  const plugin = namedPlugin(invocation, invocation.puzzle!);
  const options = sessionOptionsOf(invocation);

  await Session.use(plugin, options, async (session) => {
    const [puzzle, own] = await Promise.all([session.outline(), userInput(jobFlags, project, plugin)]);
    const storedAt = shown(storedInputPath(project, plugin));
    const job = await planJob(puzzle, 1, jobFlags, { own, example: mainExample(puzzle, 1), storedAt });
    const { input, params } = job;
    const subject = { label: `${puzzleName(plugin)} trace`, inputName: input.name };
    const rows = await session.call("trace", { text: input.text, params, steps }, subject);

    report.document = { puzzle: puzzleName(plugin), input: input.source, rows };
    report.line(puzzleHeading(plugin));
    noteExample(session, job, { example: jobFlags.example, project, report });
    if (rows.length > 0) report.line(table(rows));
  });
}

function table(rows: readonly Record<string, string | number | null>[]): string {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cells = rows.map((row) => columns.map((name) => oneLine(String(row[name] ?? ""))));
  const isNumeric = columns.map((_, column) => cells.every((row) => /^-?\d*$/.test(row[column]!)));
  const [head = "", ...body] = alignColumns(
    [columns.map(oneLine), ...cells],
    (column) => isNumeric[column]!,
  ).map((row) => `  ${row.join("  ")}`.trimEnd());
  return [paint("dim", head), ...body].join("\n");
}
