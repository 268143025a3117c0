import { usageError } from "@aoc-workbench/runner";
import { cac } from "cac";
import { COMMANDS, type Command, type Invocation } from "./commands.ts";
import { Flags } from "./flags.ts";
import { version } from "./version.ts";

export interface CommandRequest {
  readonly command: Command;
  readonly arguments: Pick<Invocation, "puzzle" | "flags">;
}

/** Put before each value, because cac would turn `007` into 7 and take `-` for a flag. No argument can hold it. */
const SHIELD = "\0";
/** Their value may look like a flag. */
const FREE_TEXT = ["--text", "--title"];
const ALWAYS = ["--help", "-h", "--version", "-v"];

export function wantsJson(argv: readonly string[]): boolean {
  return argv.some((word, index) => word === "--json" && !FREE_TEXT.includes(argv[index - 1] ?? ""));
}

/** Gives `undefined` once help or the version has been printed. */
export function parseCommandLine(argv: readonly string[]): CommandRequest | undefined {
  const words = argv[0] === "help" ? [...argv.slice(1), "--help"] : [...argv];
  const at = words.findIndex((word) => !word.startsWith("-"));
  const [name] = at < 0 ? [] : words.splice(at, 1);
  const command = COMMANDS.find((each) => nameOf(each.usage) === name);
  if (name !== undefined && command === undefined) {
    const choices = COMMANDS.map(({ usage }) => nameOf(usage)).join(", ");
    throw usageError(`Unknown command "${name}". Choose from: ${choices}.`);
  }

  const cli = cac("aoc");
  for (const { usage, summary, flags } of COMMANDS) {
    const entry = cli.command(usage, summary);
    for (const [flag, description] of Object.entries(flags)) entry.option(flag, description);
  }
  cli.option("-v, --version", "Print the version");
  cli.help((sections) => [
    ...sections.filter(({ title }) => title !== undefined && !title.startsWith("For more")),
    ...(command ? [] : [{ body: "aoc <command> --help lists a command's flags." }]),
  ]);

  const shielded = shield(words, Object.keys(command?.flags ?? {}));
  const { args, options } = cli.parse(["", "", ...(name ? [name] : []), ...shielded], { run: false });
  if (options.help) return undefined;
  if (options.version) console.log(version());
  else if (command === undefined) cli.outputHelp();
  else
    return {
      command,
      arguments: { puzzle: puzzleArgument(command, args), flags: new Flags(unshield(options)) },
    };
  return undefined;
}

function shield(words: readonly string[], declared: readonly string[]): string[] {
  const shielded: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    // Some package managers pass on the `--` that others need.
    if (word === "--") continue;
    if (!word.startsWith("-") || ALWAYS.includes(word)) {
      shielded.push(word.startsWith("-") ? word : SHIELD + word);
      continue;
    }
    const [, flag = word, attached] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    const notation = declared.find((each) => nameOf(each) === flag);
    if (notation === undefined) {
      const choices = declared.length > 0 ? [...declared.map(nameOf), "--help"] : ["--help", "--version"];
      throw usageError(`Unknown flag ${flag}. Choose from: ${choices.join(", ")}.`);
    }
    if (notation === flag && attached !== undefined) throw usageError(`${flag} takes no value.`);

    const next = words[at + 1];
    const isFlagNext = declared.some((each) => nameOf(each) === next);
    const takesNext =
      attached === undefined && (notation.includes("<") || (notation !== flag && /^\d+$/.test(next ?? "")));
    if (takesNext && (next === undefined || (isFlagNext && !FREE_TEXT.includes(flag)))) {
      throw usageError(`${flag} needs a value: ${notation}`);
    }
    shielded.push(
      `${flag}=${notation === flag ? true : SHIELD + (attached ?? (takesNext ? words[++at] : ""))}`,
    );
  }
  return shielded;
}

function unshield(options: Record<string, unknown>): Map<string, string[]> {
  const values = (given: unknown): string[] =>
    [given].flat().map((value) => String(value).replace(SHIELD, ""));
  return new Map(Object.entries(options).map(([name, given]) => [name, values(given)]));
}

function puzzleArgument({ usage }: Command, args: readonly string[]): string | undefined {
  const given = args.map((word) => word.replace(SHIELD, ""));
  const extra = given[usage.includes("puzzle") ? 1 : 0];
  if (extra !== undefined) {
    throw usageError(
      `Unexpected "${extra}". The usage is: aoc ${usage} [flags]. Quote a value that has spaces.`,
    );
  }
  if (usage.includes("<") && given.length === 0)
    throw usageError(`Name a puzzle, as in: aoc ${nameOf(usage)} 2020/15`);
  return given[0];
}

function nameOf(notation: string): string {
  return notation.split(" ")[0]!;
}
