import { relative } from "node:path";
import { sum } from "@aoc-workbench/core";
import { displayPath, isInside, usageError } from "@aoc-workbench/core/host";
import { chooseDays, type DayPlugin, isYear, type Project } from "@aoc-workbench/runner";
import { readHistory } from "@aoc-workbench/site";
import { countStars } from "@aoc-workbench/store";
import {
  alignColumns,
  formatStars,
  type Invocation,
  oneLine,
  paint,
  pluralize,
} from "@aoc-workbench/terminal";
import { openProject } from "../../project.ts";

export default async function list({ args: [year], flags, report }: Invocation): Promise<void> {
  if (year !== undefined && !isYear(year))
    throw usageError(`Unexpected "${year}". Name a year, as in: aoc list 2020`);
  flags.assertExclusive("json", "markdown");
  const context = { project: openProject(report), observer: report.status };
  const days = chooseDays(context, year, ({ message }) => report.status.warn(message));
  const starCounts = await Promise.all(
    days.map((day) =>
      readHistory(context.project, day, undefined).then(countStars, (error: Error) => {
        report.status.warn(error.message);
        return 0;
      }),
    ),
  );
  report.addFields({
    puzzles: days.map(({ name, title }, index) => ({
      puzzle: name,
      title,
      stars: starCounts[index],
    })),
  });
  const total = `${pluralize(days.length, "day")}, ${pluralize(sum(starCounts), "star")}`;

  if (flags.has("markdown")) {
    const rows = days.map(
      (day, index) =>
        `| ${markdownName(day, context.project)} | ${escapeMarkdown(day.title)} | ${"★".repeat(starCounts[index]!)} |`,
    );
    return report.line(
      ["| Puzzle | Title | Stars |", "| --- | --- | --- |", ...rows, "", total].join("\n"),
    );
  }
  const rows = days.map(({ name, title }) => [name, oneLine(title)]);
  for (const [index, [name = "", title]] of alignColumns(rows, () => false).entries()) {
    const location = paint(
      "dim",
      days[index]!.bundled ? "bundled" : displayPath(days[index]!.folder),
    );
    report.line(
      `${paint("bold", name)}  ${formatStars(starCounts[index]!)}  ${title}  ${location}`,
    );
  }
  report.line(`\nTotal: ${total}`);
}

/** Returns a day's name, as a link from the project's README if the day is in the project. */
function markdownName({ name, folder }: DayPlugin, { root }: Project): string {
  if (!isInside(root, folder) || folder.includes("node_modules")) return name;
  const path = relative(root, folder)
    .split(/[\\/]/)
    .map((segment) => encodeURIComponent(segment).replace(/[()]/g, "\\$&"));
  return `[${name}](${path.join("/") || "."})`;
}

function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&~$]/g, "\\$&");
}
