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
    const [puzzle, own] = await Promise.all([host.outline(), loadUserInput(jobFlags, plugin)]);
    const { input, params } = await planJob(host, puzzle, 1, own, jobFlags);
    const subject = { label: `${plugin.name} trace`, inputName: input.name };
    const rows = await host
      .call("trace", { input, params, steps }, subject)
      .catch((error: unknown) => {
        if (input.example?.pageAdvice) report.status.note(input.example.pageAdvice);
        throw error;
      });

    report.addFields({ puzzle: plugin.name, input: input.source, rows });
    report.line(puzzleHeading(plugin));
    for (const note of exampleNotes(input, plugin, jobFlags.example !== undefined))
      report.status.note(note);
    if (rows.length > 0) report.line(formatTables(rows));
  });
}

type Cells = Record<string, string | number | null>;

/** Starts a second table where a new column replaces one that stays blank, so that neither is too wide. */
function formatTables(rows: readonly Cells[]): string {
  const firstColumns = new Set(Object.keys(rows[0]!));
  const splitAt = rows.findIndex((row) => Object.keys(row).some((name) => !firstColumns.has(name)));
  const later = splitAt < 0 ? [] : rows.slice(splitAt);
  const blankColumns = [...firstColumns].filter((name) => later.every((row) => row[name] === null));
  if (splitAt < 0 || blankColumns.length === 0) return formatTable(rows, []);
  return `${formatTable(rows.slice(0, splitAt), [])}\n${formatTable(later, blankColumns)}`;
}

function formatTable(rows: readonly Cells[], omitted: readonly string[]): string {
  const columns = [...new Set(rows.flatMap(Object.keys))].filter((name) => !omitted.includes(name));
  const cells = rows.map((row) => columns.map((name) => oneLine(String(row[name] ?? ""))));
  const isNumeric = columns.map((_, column) => cells.every((row) => /^-?\d*$/.test(row[column]!)));
  const aligned = alignColumns([columns.map(oneLine), ...cells], (column) => isNumeric[column]!);
  const [head = "", ...body] = aligned.map((row) => `  ${row.join("  ")}`.trimEnd());
  return [paint("dim", head), ...body].join("\n");
}
