import {
  loadUserInput,
  PluginHost,
  planJob,
  puzzleOrCurrentDay,
  resolvePlugin,
} from "@aoc-workbench/runner";
import {
  alignColumns,
  type Invocation,
  oneLine,
  paint,
  puzzleHeading,
} from "@aoc-workbench/terminal";
import { hostOptionsOf } from "../../project.ts";
import { exampleNotes } from "../../running/examples.ts";

const DEFAULT_STEPS = 10;
const MAX_STEPS = 100_000;

export default async function trace(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const steps = flags.count("steps", MAX_STEPS) ?? DEFAULT_STEPS;
  const jobFlags = flags.job();
  const options = hostOptionsOf(invocation);
  const plugin = resolvePlugin(options, puzzleOrCurrentDay(options.project, args[0]));

  await PluginHost.use(plugin, options, async (host) => {
    const [puzzle, userInput] = await Promise.all([
      host.outline(),
      loadUserInput(jobFlags, plugin),
    ]);
    // A trace belongs to no part, so it takes part 1's example and parameters.
    const { input, params } = await planJob(host, puzzle, 1, userInput, jobFlags);
    const subject = { label: `${plugin.name} trace`, inputName: input.name };
    const rows = await host
      .call("trace", { input, params, steps }, subject)
      .catch((error: unknown) => {
        if (input.example?.pageAdvice) report.status.note(input.example.pageAdvice);
        throw error;
      });

    report.addFields({ puzzle: plugin.name, input: input.source, rows });
    report.line(puzzleHeading(plugin));
    for (const note of exampleNotes(input, plugin, jobFlags)) report.status.note(note);
    if (rows.length > 0) report.line(formatTables(rows));
  });
}

type Row = Record<string, string | number | null>;

/**
 * Formats the rows as one table, or as two if a new column replaces one that is blank from then
 * on. One table with both columns would be too wide.
 */
function formatTables(rows: readonly Row[]): string {
  const firstColumns = Object.keys(rows[0]!);
  const hasNewColumn = (row: Row): boolean =>
    Object.keys(row).some((name) => !firstColumns.includes(name));
  const splitAt = rows.findIndex(hasNewColumn);
  if (splitAt < 0) return formatTable(rows, firstColumns);

  const laterRows = rows.slice(splitAt);
  const isReplaced = (name: string): boolean =>
    firstColumns.includes(name) && laterRows.every((row) => row[name] === null);
  if (!firstColumns.some(isReplaced)) return formatTable(rows, columnsOf(rows));

  const laterColumns = columnsOf(laterRows).filter((name) => !isReplaced(name));
  const firstTable = formatTable(rows.slice(0, splitAt), firstColumns);
  return `${firstTable}\n${formatTable(laterRows, laterColumns)}`;
}

function columnsOf(rows: readonly Row[]): string[] {
  return [...new Set(rows.flatMap(Object.keys))];
}

/** Columns of whole numbers are aligned to the right. */
function formatTable(rows: readonly Row[], columns: readonly string[]): string {
  const cells = rows.map((row) => columns.map((name) => oneLine(String(row[name] ?? ""))));
  const isNumeric = columns.map((_, column) => cells.every((row) => /^-?\d*$/.test(row[column]!)));
  const aligned = alignColumns([columns.map(oneLine), ...cells], (column) => isNumeric[column]!);
  const [head = "", ...body] = aligned.map((row) => `  ${row.join("  ")}`.trimEnd());
  return [paint("dim", head), ...body].join("\n");
}
