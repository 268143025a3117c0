import { cac } from "cac";
import { escapeArgs, nameOf, unescapeValues } from "./cac-escape.ts";
import type { Command, Invocation, Program } from "./command.ts";
import { Flags } from "./flags.ts";

interface CommandLine extends Pick<Invocation, "args" | "flags"> {
  /** The command is undefined if it is unknown, or if the help or the version was printed. */
  readonly command: Command | undefined;
  readonly errorMessage: string | undefined;
}

export function parseCommandLine({ commands, version }: Program, argv: readonly string[]): CommandLine {
  const words = argv[0] === "help" ? [...argv.slice(1), "--help"] : [...argv];
  const at = words.findIndex((word) => !word.startsWith("-"));
  const [name] = at < 0 ? [] : words.splice(at, 1);
  const command = commands.find(({ usage }) => nameOf(usage) === name);
  const { escaped, errors } = escapeArgs(words, Object.keys(command?.flags ?? {}));
  if (name !== undefined && command === undefined) {
    const choices = commands.map(({ usage }) => nameOf(usage));
    errors.unshift(`Unknown command "${name}". Choose from: ${choices.join(", ")}.`);
  }

  const cli = cac("aoc");
  for (const { usage, summary, flags } of commands) {
    const entry = cli.command(usage, summary);
    for (const [flag, description] of Object.entries(flags)) entry.option(flag, description);
  }
  cli.option("-v, --version", "Print the version");
  if (errors.length === 0) {
    cli.help((sections) => [
      ...sections.filter(({ title }) => title !== undefined && !title.startsWith("For more")),
      ...(command ? [] : [{ body: "aoc <command> --help lists a command's flags." }]),
    ]);
  }

  const { args: given, options } = cli.parse(["", "", ...(name ? [name] : []), ...escaped], { run: false });
  const args = unescapeValues(given);
  const flags = new Flags(
    new Map(Object.entries(options).map(([flag, values]) => [flag, unescapeValues(values)])),
  );
  if (errors.length > 0) return { command, args, flags, errorMessage: errors[0] };
  if (command && !options.help && !options.version)
    return { command, args, flags, errorMessage: checkArgCount(command, args) };
  if (!options.help && options.version) console.log(version());
  else if (!options.help) cli.outputHelp();
  return { command: undefined, args, flags, errorMessage: undefined };
}

function checkArgCount({ usage, flags }: Command, args: readonly string[]): string | undefined {
  const extra = usage.includes("...") ? undefined : args[usage.split(" ").length - 1];
  const takesArgs = Object.keys(flags).some((flag) => flag.startsWith("--args "));
  const advice = `Quote a value that has spaces${takesArgs ? ", and put a script's own words after --args" : ""}.`;
  if (extra !== undefined) return `Unexpected "${extra}". The usage is: aoc ${usage} [flags]. ${advice}`;
  return usage.includes("<") && args.length === 0
    ? `Name a puzzle, as in: aoc ${nameOf(usage)} 2020/15`
    : undefined;
}
