/** Reads a job's input: from a flag, from the stored file, or from an example. */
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

/**
 * Reads a day's stored input, or the `input.txt` beside a user's file. Returns `undefined` if that
 * is missing or blank, and throws if it is unreadable, as a dangling link is.
 */
export async function loadStoredInput(
  plugin: Pick<Plugin, "inputPath" | "isFile">,
): Promise<Input | undefined> {
  const { inputPath, isFile } = plugin;
  if (!isPresent(inputPath)) return undefined;
  const rawText = await readFileText(inputPath);
  if (isBlank(rawText)) return undefined;
  const input = createInput(isFile ? "file" : "stored", displayPath(inputPath), rawText);
  return { ...input, isFileDefault: isFile };
}

export function hasInputFlag({ input, text, example }: InputFlags): boolean {
  return (input ?? text ?? example) !== undefined;
}

/**
 * Reads the input that a flag names, else the stored one. Returns `undefined` if an example must
 * run instead: a flag asks for one, or no input is stored.
 */
export async function loadUserInput(flags: InputFlags, plugin: Plugin): Promise<Input | undefined> {
  if (flags.example !== undefined) return undefined;
  const input = await loadFlagInput(flags);
  if (input === undefined) return loadStoredInput(plugin);
  if (isBlank(input.text)) {
    const message = "The input is empty. Put the puzzle input there, or use --example.";
    throw new InputError(message).withSubject(input.name);
  }
  return input;
}

async function loadFlagInput({ input, text }: InputFlags): Promise<Input | undefined> {
  if (text !== undefined) {
    const name = "--text";
    return createInput("text", name, inputText(Buffer.from(text), name));
  }
  if (input === "-") {
    const name = "standard input";
    return createInput("stdin", name, await readStreamText(process.stdin, name));
  }
  if (input !== undefined) {
    const path = resolveUserPath(input);
    return createInput("file", displayPath(path), await readFileText(path));
  }
  return undefined;
}

export async function loadExampleInput(puzzle: PuzzleOutline, example: Example): Promise<Input> {
  const kind = example.pageAdvice ? "page example" : "example";
  const name = `${kind} ${puzzle.examples.indexOf(example) + 1}`;
  const input = createInput("example", name, await readExampleText(example));
  return { ...input, isExample: true, example };
}

async function readExampleText({ input }: Example): Promise<string> {
  if ("url" in input) return readFileText(fileURLToPath(input.url));
  // A text in the source gets the final line end that a file would have.
  return `${normalizeText(input.text)}\n`;
}

export function examplePath({ input }: Example): string | undefined {
  return "url" in input ? fileURLToPath(input.url) : undefined;
}

/** Throws if a user's file has opened an input by itself that differs from the one it was given. */
export function assertSameInput(openedPath: string, input: Input, subject: string): void {
  if (normalizeText(readText(openedPath)) === input.text) return;
  const file = basename(openedPath);
  const cause = `It opens ${file} itself, so its answer may not be for ${input.name}.`;
  const advice = "Take the text as a parameter, and remove that read or move it into a main block.";
  throw usageError(`${cause} ${advice}`).withSubject(subject);
}
