import { fileURLToPath } from "node:url";
import { InputError } from "@aoc-workbench/core";
import {
  type Example,
  fromUser,
  isBlank,
  normalizeText,
  type PuzzleId,
  type PuzzleOutline,
  shown,
  usageError,
} from "@aoc-workbench/core/host";
import {
  inputText,
  readFileText,
  readStoredInput,
  readStreamText,
  storedInputPath,
} from "@aoc-workbench/store";
import type { Project } from "./project.ts";

/** At most one is set. */
export interface InputFlags {
  readonly input?: string | undefined;
  readonly text?: string | undefined;
  readonly example?: number | "main" | undefined;
}

export interface Input {
  readonly source: "example" | "stored" | "file" | "stdin" | "text";
  /** What to call it in a message. */
  readonly name: string;
  readonly text: string;
  readonly example?: Example;
}

/** The stored input, unless it is missing or empty. */
export async function storedInput(project: Project, id: PuzzleId): Promise<Input | undefined> {
  const text = await readStoredInput(project, id);
  return text === undefined
    ? undefined
    : { source: "stored", name: shown(storedInputPath(project, id)), text };
}

/** The input of a flag, else the stored one. `undefined` calls for an example. */
export async function userInput(
  flags: InputFlags,
  project: Project,
  id: PuzzleId,
): Promise<Input | undefined> {
  if (flags.example !== undefined) return undefined;
  const input = await flagInput(flags);
  if (input && isBlank(input.text)) {
    throw new InputError("The input is empty. Put the puzzle input there, or use --example.").about(
      input.name,
    );
  }
  return input ?? storedInput(project, id);
}

async function flagInput({ input, text }: InputFlags): Promise<Input | undefined> {
  if (text !== undefined)
    return { source: "text", name: "--text", text: inputText(Buffer.from(text), "--text") };
  if (input === undefined) return undefined;
  if (input === "-") {
    return {
      source: "stdin",
      name: "standard input",
      text: await readStreamText(process.stdin, "standard input"),
    };
  }
  const path = fromUser(input);
  return { source: "file", name: shown(path), text: await readFileText(path) };
}

/** The example that `--example N` names, else `usual`. */
export function chooseExample(
  puzzle: PuzzleOutline,
  flags: InputFlags,
  usual: Example | undefined,
): Example | undefined {
  if (typeof flags.example !== "number") return usual;
  const example = puzzle.examples[flags.example - 1];
  if (example) return example;
  const count = puzzle.examples.length;
  throw usageError(
    `There is no example ${flags.example}. ${count ? `Choose from 1 to ${count}.` : "This day has none."}`,
  );
}

export async function exampleInput(puzzle: PuzzleOutline, example: Example): Promise<Input> {
  const { input } = example;
  const text = "text" in input ? normalizeText(input.text) : await readFileText(fileURLToPath(input.url));
  return { source: "example", name: `example ${puzzle.examples.indexOf(example) + 1}`, text, example };
}

export function examplePath({ input }: Example): string | undefined {
  return "url" in input ? fileURLToPath(input.url) : undefined;
}
