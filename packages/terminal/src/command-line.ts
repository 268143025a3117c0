import { cac } from "cac";
import type { Command, Invocation, Program } from "./command.ts";
import { Flags } from "./flags.ts";

interface CommandLine extends Pick<Invocation, "args" | "flags"> {
  /** The command is undefined if it is unknown, or if the help or the version was printed. */
  readonly command: Command | undefined;
  readonly errorMessage: string | undefined;
}

/** These flags take the next word as their value, even if it looks like a flag. */
const FREE_TEXT_FLAGS = ["--text", "--title"];
const GLOBAL_FLAGS = ["--help", "-h", "--version", "-v"];

export function parseCommandLine(
  { commands, version }: Program,
  argv: readonly string[],
): CommandLine {
  const words = argv[0] === "help" ? [...argv.slice(1), "--help"] : [...argv];
  const at = words.findIndex((word) => !word.startsWith("-"));
  const [name] = at < 0 ? [] : words.splice(at, 1);
  const command = commands.find(({ usage }) => nameOf(usage) === name);
  const { args, flags, errors } = readWords(words, Object.keys(command?.flags ?? {}));
  const choices = commands.map(({ usage }) => nameOf(usage)).join(", ");
  if (name !== undefined && !command)
    errors.unshift(`Unknown command "${name}". Choose from: ${choices}.`);

  const wantsHelp = flags.has("help") || flags.has("h");
  const wantsVersion = flags.has("version") || flags.has("v");
  if (errors.length > 0 || (command && !wantsHelp && !wantsVersion))
    return { command, args, flags, errorMessage: errors[0] ?? checkArgCount(command!, args) };
  if (wantsVersion && !wantsHelp) console.log(version());
  else printHelp(commands, name);
  return { command: undefined, args, flags, errorMessage: undefined };
}

/** cac would turn `007` into 7, and take `-` for a flag. The reading goes on after an error, so that a later `--json` counts. */
function readWords(
  words: string[],
  declared: string[],
): { args: string[]; flags: Flags; errors: string[] } {
  const args: string[] = [];
  const errors: string[] = [];
  const values = new Map<string, string[]>();
  const notationOf = (flag: string | undefined): string | undefined =>
    declared.find((each) => nameOf(each) === flag);
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (!word.startsWith("-")) args.push(word);
    // Some package managers need a `--` before the flags, and others pass it on.
    if (!word.startsWith("-") || word === "--") continue;
    const [, flag = word, attached] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    const notation = notationOf(flag) ?? flag;
    const given = attached === undefined ? [] : [attached];
    const takesNext =
      notation.includes("<") || (notation.endsWith("[n]") && /^\d+$/.test(words[0] ?? ""));
    if (!notationOf(flag) && !GLOBAL_FLAGS.includes(flag)) {
      const choices =
        declared.length > 0 ? [...declared.map(nameOf), "--help"] : ["--help", "--version"];
      errors.push(`Unknown flag ${flag}. Choose from: ${choices.join(", ")}.`);
    } else if (notation.includes("...")) given.push(...words.splice(0));
    else if (notation === flag && attached !== undefined) errors.push(`${flag} takes no value.`);
    else if (takesNext && attached === undefined) {
      if (words.length > 0 && (!notationOf(words[0]) || FREE_TEXT_FLAGS.includes(flag)))
        given.push(words.shift()!);
      else errors.push(`${flag} needs a value: ${notation}`);
    }
    const key = flag.replace(/^--?/, "");
    if (given.length === 0 && !notation.includes("...")) given.push("");
    values.set(key, [...(values.get(key) ?? []), ...given]);
  }
  return { args, flags: new Flags(values), errors };
}

function printHelp(commands: readonly Command[], name: string | undefined): void {
  const cli = cac("aoc").option("-v, --version", "Print the version");
  for (const { usage, summary, flags } of commands) {
    const entry = cli.command(usage, summary);
    for (const [flag, description] of Object.entries(flags)) entry.option(flag, description);
  }
  cli.help((sections) => [
    ...sections.filter(({ title }) => title !== undefined && !title.startsWith("For more")),
    ...(name ? [] : [{ body: "aoc <command> --help lists a command's flags." }]),
  ]);
  cli.parse(["", "", ...(name ? [name] : []), "--help"], { run: false });
}

function checkArgCount({ usage, flags }: Command, args: readonly string[]): string | undefined {
  const extra = usage.includes("...") ? undefined : args[usage.split(" ").length - 1];
  const takesArgs = Object.keys(flags).some((flag) => flag.startsWith("--args "));
  const advice = `Quote a value that has spaces${takesArgs ? ", and put a script's own words after --args" : ""}.`;
  if (extra !== undefined)
    return `Unexpected "${extra}". The usage is: aoc ${usage} [flags]. ${advice}`;
  return usage.includes("<") && args.length === 0
    ? `Name a puzzle, as in: aoc ${nameOf(usage)} 2020/15`
    : undefined;
}

function nameOf(notation: string): string {
  return notation.split(" ")[0]!;
}
