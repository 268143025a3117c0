import { shown } from "@aoc-workbench/core/host";
import { findPlugins, findProject } from "@aoc-workbench/runner";
import { alignColumns, type Invocation, oneLine, paint } from "@aoc-workbench/terminal";

export default async function list({ report }: Invocation): Promise<void> {
  const { plugins, clashes, unreadable } = findPlugins(findProject());
  report.document = {
    puzzles: plugins.map((plugin) => ({ puzzle: plugin.name, title: plugin.title })),
  };

  const rows = plugins.map((plugin) => [
    plugin.name,
    oneLine(plugin.title),
    plugin.bundled ? "bundled" : shown(plugin.folder),
  ]);
  for (const [name = "", title, place = ""] of alignColumns(rows, () => false)) {
    report.line(`${paint("bold", name)}  ${title}  ${paint("dim", place.trimEnd())}`);
  }
  for (const { message } of [...unreadable, ...clashes.map(({ error }) => error)])
    report.status.warn(message);
}
