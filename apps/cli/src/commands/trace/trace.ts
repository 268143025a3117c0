import { PluginHost, puzzleOrCurrentDay, resolvePlugin, userInput } from "@aoc-workbench/runner";
import { alignColumns, type Invocation, oneLine, paint, puzzleHeading } from "@aoc-workbench/terminal";
import { hostOptionsOf } from "../../project.ts";
import { exampleNotes } from "../../running/examples.ts";
import { planPart } from "../../running/jobs.ts";

const USUAL_STEPS = 10;
const MOST_STEPS = 100_000;

export default async function trace(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const steps = flags.count("steps", MOST_STEPS) ?? USUAL_STEPS;
  const jobFlags = flags.job();
  const options = hostOptionsOf(invocation);
  const plugin = resolvePlugin(options, puzzleOrCurrentDay(options.project, args[0]));

  await PluginHost.use(plugin, options, async (host) => {
    const [puzzle, own] = await Promise.all([host.outline(), userInput(jobFlags, plugin)]);
    const { input, params } = await planPart(host, puzzle, 1, own, jobFlags);
    const subject = { label: `${plugin.name} trace`, inputName: input.name };
    const rows = await host.call("trace", { input, params, steps }, subject);

    report.addFields({ puzzle: plugin.name, input: input.source, rows });
    report.line(puzzleHeading(plugin));
    for (const note of exampleNotes(input, plugin, jobFlags.example !== undefined)) report.status.note(note);
    if (rows.length > 0) report.line(tables(rows));
  });
}

type Cells = Record<string, string | number | null>;

/** Where a new column takes over from one that stays blank, a new table starts, so that the two need no room side by side. */
function tables(rows: readonly Cells[]): string {
  const known = new Set(Object.keys(rows[0]!));
  const turn = rows.findIndex((row) => Object.keys(row).some((name) => !known.has(name)));
  const later = turn < 0 ? [] : rows.slice(turn);
  const retired = [...known].filter((name) => later.every((row) => row[name] === null));
  if (turn < 0 || retired.length === 0) return table(rows, []);
  return `${table(rows.slice(0, turn), [])}\n${table(later, retired)}`;
}

function table(rows: readonly Cells[], without: readonly string[]): string {
  const columns = [...new Set(rows.flatMap(Object.keys))].filter((name) => !without.includes(name));
  const cells = rows.map((row) => columns.map((name) => oneLine(String(row[name] ?? ""))));
  const isNumeric = columns.map((_, column) => cells.every((row) => /^-?\d*$/.test(row[column]!)));
  const [head = "", ...body] = alignColumns(
    [columns.map(oneLine), ...cells],
    (column) => isNumeric[column]!,
  ).map((row) => `  ${row.join("  ")}`.trimEnd());
  return [paint("dim", head), ...body].join("\n");
}
