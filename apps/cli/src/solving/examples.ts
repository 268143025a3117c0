import {
  type ExampleCase,
  exampleCases,
  isBlank,
  normalizeText,
  type PartOutline,
  type PuzzleOutline,
  resolveParams,
} from "@aoc-workbench/core/host";
import { type DayPlugin, exampleInput, inputOf, type PluginHost } from "@aoc-workbench/runner";
import { readStoredExamples } from "@aoc-workbench/store";
import type { Question } from "./verdicts.ts";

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
  { plugin, project }: PluginHost,
  puzzle: PuzzleOutline,
  { part, strategies }: PartOutline,
  wanted?: string,
): Promise<Question[]> {
  const cases = exampleCases(puzzle).filter((each) => each.part === part);
  const own = await Promise.all(
    cases.filter(({ slow }) => !slow).map((each) => exampleQuestion(puzzle, each)),
  );
  const needsPage = !plugin.isFile && cases.every(({ expected }) => expected === undefined);
  const fromPage = (needsPage ? readStoredExamples(project, plugin as DayPlugin) : []).flatMap(
    ({ input, answer, ...example }): Question[] => {
      if (example.part !== part || typeof answer !== "string") return [];
      const names = strategies.map(({ name }) => name);
      return [
        {
          part,
          input: inputOf("example", "guessed example", normalizeText(input)),
          params: resolveParams(puzzle, part),
          expected: answer,
          strategies: names,
        },
      ];
    },
  );
  return [...own, ...fromPage].flatMap((question) => {
    const strategy = question?.strategies.find((name) => name === wanted) ?? question?.strategies[0];
    return question && strategy !== undefined ? { ...question, strategies: [strategy] } : [];
  });
}
