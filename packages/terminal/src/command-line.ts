/** Finds the command that a command line names, and answers `--help` and `--version`. */

import { cac } from "cac";
import type { Command, Invocation, Program } from "./command.ts";
import { firstWord, readWords } from "./words.ts";

interface CommandLine extends Pick<Invocation, "args" | "flags"> {
  /** The command is undefined if it is unknown, or if the help or the version was printed. */
  readonly command?: Command | undefined;
  readonly errorMessage?: string | undefined;
}

export function parseCommandLine(
  { commands, version }: Program,
  argv: readonly string[],
): CommandLine {
  // `aoc help run` means `aoc run --help`.
  const words = argv[0] === "help" ? [...argv.slice(1), "--help"] : [...argv];
  const name = words.find((word) => !word.startsWith("-"));
  if (name !== undefined) words.splice(words.indexOf(name), 1);
  const command = commands.find(({ usage }) => firstWord(usage) === name);
  const { args, flags, errors } = readWords(words, command?.flags ?? {});

  if (name !== undefined && command === undefined) {
    const choices = commands.map(({ usage }) => firstWord(usage)).join(", ");
    return { args, flags, errorMessage: `Unknown command "${name}". Choose from: ${choices}.` };
  }
  if (errors.length > 0) return { command, args, flags, errorMessage: errors[0] };

  const wantsHelp = flags.has("help") || flags.has("h");
  const wantsVersion = flags.has("version") || flags.has("v");
  if (wantsVersion && !wantsHelp) {
    console.log(version());
    return { args, flags };
  }
  if (wantsHelp || command === undefined) {
    printHelp(commands, name);
    return { args, flags };
  }
  return { command, args, flags, errorMessage: argCountError(command, args) };
}

/** Prints the help of the named command, or else the list of commands. */
function printHelp(commands: readonly Command[], name: string | undefined): void {
  const cli = cac("aoc").option("-v, --version", "Print the version");
  for (const { usage, summary, flags } of commands) {
    const command = cli.command(usage, summary);
    for (const [flag, description] of Object.entries(flags)) command.option(flag, description);
  }
  cli.help((sections) => {
    // cac's banner has no title, and its "For more info" section would list every command again.
    const shown = sections.filter(({ title }) => title && !title.startsWith("For more"));
    if (name === undefined) shown.push({ body: "aoc <command> --help lists a command's flags." });
    return shown;
  });
  const words = name === undefined ? ["--help"] : [name, "--help"];
  cli.parse(["node", "aoc", ...words], { run: false });
}

/** Returns a message if there are more or fewer arguments than the command's usage allows. */
function argCountError({ usage, flags }: Command, args: readonly string[]): string | undefined {
  const placeholders = usage.split(" ").slice(1);
  const needsArg = usage.includes("<");
  if (needsArg && args.length === 0) return `Name a puzzle, as in: aoc ${firstWord(usage)} 2020/15`;

  const takesAnyNumber = usage.includes("...");
  const extra = args[placeholders.length];
  if (takesAnyNumber || extra === undefined) return undefined;
  const advice = Object.keys(flags).map(firstWord).includes("--args")
    ? "Quote a value that has spaces, and put a script's own words after --args."
    : "Quote a value that has spaces.";
  return `Unexpected "${extra}". The usage is: aoc ${usage} [flags]. ${advice}`;
}
