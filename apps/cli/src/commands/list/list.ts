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

interface ListedDay extends DayPlugin {
  readonly stars: number;
}

export default async function list({ args: [year], flags, report }: Invocation): Promise<void> {
  if (year !== undefined && !isYear(year)) {
    throw usageError(`Unexpected "${year}". Name a year, as in: aoc list 2020`);
  }
  flags.assertExclusive("json", "markdown");
  const project = openProject(report);
  const warn = ({ message }: Error): void => report.status.warn(message);

  async function withStars(day: DayPlugin): Promise<ListedDay> {
    const history = await readHistory(project, day, undefined).catch(warn);
    return { ...day, stars: history ? countStars(history) : 0 };
  }
  const plugins = chooseDays({ project, observer: report.status }, year, warn);
  const days = await Promise.all(plugins.map(withStars));

  const puzzles = days.map(({ name, title, stars }) => ({ puzzle: name, title, stars }));
  report.addFields({ puzzles });
  const lines = flags.has("markdown") ? markdownLines(days, project) : terminalLines(days);
  report.line(lines.join("\n"));
}

function terminalLines(days: readonly ListedDay[]): string[] {
  const cells = days.map(({ name, title }) => [name, oneLine(title)]);
  const padded = alignColumns(cells, () => false);
  const rows = days.map(({ bundled, folder, stars }, index) => {
    const [name = "", title] = padded[index]!;
    const location = bundled ? "bundled" : displayPath(folder);
    return `${paint("bold", name)}  ${formatStars(stars)}  ${title}  ${paint("dim", location)}`;
  });
  return [...rows, "", `Total: ${totals(days)}`];
}

function markdownLines(days: readonly ListedDay[], project: Project): string[] {
  const rows = days.map((day) => {
    const cells = [markdownName(day, project), escapeMarkdown(day.title), "★".repeat(day.stars)];
    return `| ${cells.join(" | ")} |`;
  });
  return ["| Puzzle | Title | Stars |", "| --- | --- | --- |", ...rows, "", totals(days)];
}

function totals(days: readonly ListedDay[]): string {
  const stars = sum(days.map((day) => day.stars));
  return `${pluralize(days.length, "day")}, ${pluralize(stars, "star")}`;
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
