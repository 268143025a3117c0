import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@aoc-workbench/core";
import {
  displayPath,
  type Example,
  type Input,
  type InputFlags,
  isBlank,
  normalizeText,
  type PuzzleOutline,
  readText,
  resolveUserPath,
  usageError,
} from "@aoc-workbench/core/host";
import { inputText, isPresent, readFileText, readStreamText } from "@aoc-workbench/store";
import type { Plugin } from "./plugins/manifest.ts";

function createInput(source: Input["source"], name: string, rawText: string): Input {
  const text = normalizeText(rawText);
  return { source, name, text, ending: rawText.slice(text.length) };
}

/** Reads the stored input. Returns `undefined` if it is missing or blank. An unreadable one, such as a dangling link, throws. */
export async function loadStoredInput({
  inputPath,
  isFile,
}: Pick<Plugin, "inputPath" | "isFile">): Promise<Input | undefined> {
  const rawText = isPresent(inputPath) ? await readFileText(inputPath) : "";
  if (isBlank(rawText)) return undefined;
  return {
    ...createInput(isFile ? "file" : "stored", displayPath(inputPath), rawText),
    isFileDefault: isFile,
  };
}

/** Reads the input that a flag names, else the stored one. `undefined` means that an example should be used. */
export async function loadUserInput(flags: InputFlags, plugin: Plugin): Promise<Input | undefined> {
  if (flags.example !== undefined) return undefined;
  const input = await flagInput(flags);
  if (input && isBlank(input.text)) {
    throw new InputError(
      "The input is empty. Put the puzzle input there, or use --example.",
    ).withSubject(input.name);
  }
  return input ?? loadStoredInput(plugin);
}

async function flagInput({ input, text }: InputFlags): Promise<Input | undefined> {
  if (text !== undefined)
    return createInput("text", "--text", inputText(Buffer.from(text), "--text"));
  if (input === undefined) return undefined;
  if (input === "-")
    return createInput(
      "stdin",
      "standard input",
      await readStreamText(process.stdin, "standard input"),
    );
  const path = resolveUserPath(input);
  return createInput("file", displayPath(path), await readFileText(path));
}

export async function loadExampleInput(puzzle: PuzzleOutline, example: Example): Promise<Input> {
  const { input } = example;
  const rawText =
    "text" in input
      ? `${normalizeText(input.text)}\n`
      : await readFileText(fileURLToPath(input.url));
  const name = `${example.pageAdvice ? "page " : ""}example ${puzzle.examples.indexOf(example) + 1}`;
  return { ...createInput("example", name, rawText), isExample: true, example };
}

export function examplePath({ input }: Example): string | undefined {
  return "url" in input ? fileURLToPath(input.url) : undefined;
}

/** A file that has opened an input of its own may have answered for that, whatever it was given. */
export function assertSameInput(opened: string, { name, text }: Input, subject: string): void {
  if (normalizeText(readText(opened)) === text) return;
  const cause = `It opens ${basename(opened)} itself, so its answer may not be for ${name}.`;
  throw usageError(
    `${cause} Take the text as a parameter, and remove that read or move it into a main block.`,
  ).withSubject(subject);
}
