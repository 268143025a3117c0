import {
  displayPath,
  type ExampleCase,
  exampleCases,
  isBlank,
  type PartOutline,
  type PuzzleOutline,
} from "@aoc-workbench/core/host";
import { exampleInput, examplePath, type Input, type PluginHost } from "@aoc-workbench/runner";
import { paint, type Report } from "@aoc-workbench/terminal";
import { withFoundExample } from "./found-example.ts";
import { ask, type Question } from "./verdicts.ts";

/** Gives `undefined` for an example that is yet to be filled in. */
export async function exampleQuestion(
  puzzle: PuzzleOutline,
  { example, part, params, expected, strategies }: ExampleCase,
): Promise<Question | undefined> {
  const input = await exampleInput(puzzle, example);
  return isBlank(input.text) && expected === undefined
    ? undefined
    : { part, input, params, expected, strategies: strategies.map(({ name }) => name) };
}

/** A part's examples that aren't slow, for one strategy. The page's stands in where the day answers none itself. */
export async function quickExamples(
  host: PluginHost,
  declared: PuzzleOutline,
  { part }: PartOutline,
  wanted?: string,
): Promise<Question[]> {
  const puzzle = await withFoundExample(host, declared, part, "answer");
  const cases = exampleCases(puzzle).filter((each) => each.part === part && !each.slow);
  return (await Promise.all(cases.map((each) => exampleQuestion(puzzle, each)))).flatMap((question) => {
    const strategy = question?.strategies.find((name) => name === wanted) ?? question?.strategies[0];
    return question && strategy !== undefined ? { ...question, strategies: [strategy] } : [];
  });
}

/** What to say of an example whose file is still empty. */
export function emptyExampleNote({ example, name, text }: Input): string | undefined {
  const path = example && examplePath(example);
  return path && isBlank(text) ? `${name} is empty. Paste it into ${displayPath(path)}` : undefined;
}

/** Runs an example and shows the verdict. An empty file is pointed out instead, since its failure would look like the solver's. */
export async function tryExample(host: PluginHost, question: Question, report: Report): Promise<void> {
  const note = emptyExampleNote(question.input);
  if (note === undefined) await ask(host, question, report);
  else report.line(paint("dim", `  - ${note}`));
}
