/**
 * The types that a day is written against. `docs/plugins.md` explains them by example.
 *
 * Three type parameters recur. `Input` is what `parse` returns. `Name` is the union of the names of
 * the day's parameters, and `StringName` has those among them whose value is a string.
 */

/**
 * Marks a part as not solved yet. A solver may return it, or the part may be `todo` itself.
 * @example definePuzzle({ part1: (text) => text.length, part2: todo })
 */
export const todo = Symbol.for("aoc-workbench.todo") as unknown as Todo;

/**
 * The type of `todo`. It is no `unique symbol`, because TypeScript would widen that to `symbol`
 * where an async function returns it.
 * @example const part2 = (): number | Todo => todo;
 */
export interface Todo {
  readonly unsolved: true;
}

/**
 * A safe integer, a bigint or a string. Answers are compared as strings.
 * @example const answer: Answer = 42n;
 */
export type Answer = number | bigint | string;

/**
 * The values of a day's parameters, by name. Those named in `StringName` are strings, and the rest
 * are numbers.
 * @example const limits: Params<"turns"> = { turns: 2020 };
 */
export type Params<Name extends string = string, StringName extends string = never> = {
  readonly [Each in Name]: Each extends StringName ? string : number;
};

/** Tells `parse`, the solvers and `trace` where their input comes from. */
interface Origin {
  /**
   * Whether the input has the text of one of the day's own examples, or of an example from the
   * puzzle's page. Use it where the example is smaller, as in `isExample ? 7 : 71`.
   */
  readonly isExample: boolean;
}

/**
 * The second argument of `parse`. It is passed only if the second parameter is a `{ … }` pattern,
 * or is named `context` or `ctx`.
 * @example
 * function parse(text: string, { isExample }: ParseContext) {
 *   return { text, size: isExample ? 7 : 71 };
 * }
 */
export interface ParseContext extends Origin {
  /** Tells the user about something that the parser skipped. */
  readonly note: (text: string) => void;
  /** The whole input, so that a parse helper can tell when it was given only a piece. */
  readonly input?: string;
}

/**
 * Reports how far a solver has got. Call it once per chunk of work, outside the hot loop.
 * @example if (turn % 1e6 === 0) progress(turn, turns);
 */
export type Progress = (done: number, total: number) => void;

/**
 * The second argument of a solver. It is passed only if the second parameter is a `{ … }` pattern,
 * or is named `context` or `ctx`.
 * @example
 * function part1(start: number[], { params }: SolveContext<"turns">) {
 *   return play(start, params.turns);
 * }
 */
export interface SolveContext<Name extends string = string, StringName extends string = never>
  extends Origin {
  readonly params: Params<Name, StringName>;
  readonly progress: Progress;
}

/**
 * A function from the parsed input to an answer.
 * @example const part1: Solver<number[]> = (depths) => sum(depths);
 */
export type Solver<Input, Name extends string = string, StringName extends string = never> = (
  input: Input,
  context: SolveContext<Name, StringName>,
) => Answer | Todo | Promise<Answer | Todo>;

/**
 * What a strategy changes from the strategy named `from`. A benchmark begins a sentence with
 * `change`, as in "Dropping the hashing gains …".
 * @example const step: Step = { from: "map", change: "dropping the hashing" };
 */
export interface Step {
  readonly from: string;
  readonly change: string;
}

/**
 * A strategy with a description or with limits.
 * @example const table: LimitedSolver<number[], "turns"> = { solve: play, max: { turns: 1e6 } };
 */
export interface LimitedSolver<
  Input,
  Name extends string = string,
  StringName extends string = never,
> {
  readonly solve: Solver<Input, Name, StringName>;
  /** A one-line description, which benchmarks show. */
  readonly description?: string;
  /**
   * The file with this strategy's code, relative to the folder of the day's main file. A
   * benchmark's HTML page names it.
   */
  readonly source?: string;
  /** What this strategy changes from another. Benchmarks say what that gains. */
  readonly step?: Step;
  /**
   * The largest value of each parameter that this strategy can take. Set it if the strategy would
   * run out of memory below the parameter's own `max`.
   */
  readonly max?: Partial<Params<Exclude<Name, StringName>>>;
}

/**
 * Several solvers for the same part, by name. The first is the default.
 * @example const part2: Strategies<number[]> = { fast, plain };
 */
export type Strategies<
  Input,
  Name extends string = string,
  StringName extends string = never,
> = Readonly<
  Record<string, Solver<Input, Name, StringName> | LimitedSolver<Input, Name, StringName>>
>;

/**
 * A part: one solver, several by name, or `todo`.
 * @example const part2: PartDefinition<string> = todo;
 */
export type PartDefinition<Input, Name extends string = string, StringName extends string = never> =
  Solver<Input, Name, StringName> | Strategies<Input, Name, StringName> | Todo;

/**
 * A bounded integer that `--param` can change.
 * @example
 * const turns: ParamDefinition = { min: 1, max: 1e8, default: { part1: 2020, part2: 3e7 } };
 */
export interface ParamDefinition {
  readonly min: number;
  readonly max: number;
  readonly default: number | { readonly part1: number; readonly part2: number };
  /**
   * Marks this parameter as the size that `aoc bench --sweep` varies. Give a range, or `true` for
   * sizes up to the part's default.
   */
  readonly sweep?: true | { readonly from: number; readonly to: number };
}

/**
 * An input with the answers that it must give.
 * @example const example: ExampleDefinition = { input: "0,3,6", part1: 436 };
 */
export interface ExampleDefinition<
  Name extends string = string,
  StringName extends string = never,
> {
  /** The input's text, or its file as `new URL("example.txt", import.meta.url)`. */
  readonly input: string | { readonly href: string };
  readonly params?: Partial<Params<Name, StringName>>;
  readonly part1?: Answer | undefined;
  readonly part2?: Answer | undefined;
  /**
   * Marks this example, or one part of it, as slow. `aoc check` then skips it without `--slow`, and
   * tests skip it without `AOC_SLOW=1`.
   */
  readonly slow?: boolean | "part1" | "part2";
  /** Whether benchmarks use this example when no input is stored. */
  readonly benchmark?: boolean;
}

/**
 * One step of a trace, as cells by column name. `null` leaves a cell blank.
 * @example const row: TraceRow = { turn: 4, spoken: 0, before: null };
 */
export type TraceRow = Readonly<Record<string, Answer | null>>;

/**
 * The second argument of `trace`.
 * @example
 * function trace(start: number[], { steps }: TraceContext) {
 *   return start.slice(0, steps).map((spoken) => ({ spoken }));
 * }
 */
export interface TraceContext<Name extends string = string, StringName extends string = never>
  extends Origin {
  readonly params: Params<Name, StringName>;
  /** The last step to show. */
  readonly steps: number;
}

/**
 * A function that returns the rows for `aoc trace` to show.
 * @example const trace: Tracer<number[]> = (start) => start.map((spoken) => ({ spoken }));
 */
export type Tracer<Input, Name extends string = string, StringName extends string = never> = (
  input: Input,
  context: TraceContext<Name, StringName>,
) => Iterable<TraceRow>;

/**
 * A day's definition in full form, in which `parse` is required and every parameter has bounds.
 * @example const day: PuzzleDefinition<number[], never> = { parse: integers, part1: sum };
 */
export interface PuzzleDefinition<Input, Name extends string, StringName extends string = never> {
  readonly parse: (text: string, context: ParseContext) => Input;
  readonly params?: Readonly<Record<Name, ParamDefinition>>;
  readonly part1?: PartDefinition<Input, NoInfer<Name>, StringName>;
  readonly part2?: PartDefinition<Input, NoInfer<Name>, StringName>;
  readonly examples?: readonly ExampleDefinition<NoInfer<Name>, StringName>[];
  readonly trace?: Tracer<Input, NoInfer<Name>, StringName>;
  /**
   * Promises that no call of a solver keeps anything for the next, such as a memo. Benchmarks then
   * time repeated calls in one process, after V8 has optimised the code.
   */
  readonly pure?: boolean;
}

/**
 * The argument of `definePuzzle`. It may leave out `parse`, and give a parameter as just its
 * default. `Declared` is the type of `params` as it is written, which tells strings from numbers.
 */
export interface ShortDefinition<Input, Name extends string, Declared>
  extends Omit<
    PuzzleDefinition<Input, NoInfer<Name>, NoInfer<StringNamesOf<Declared>>>,
    "parse" | "params" | "part1" | "part2"
  > {
  readonly part1?: LoosePart<Input, NoInfer<Name>, NoInfer<StringNamesOf<Declared>>>;
  readonly part2?: LoosePart<Input, NoInfer<Name>, NoInfer<StringNamesOf<Declared>>>;
  readonly parse?: (text: string, context: ParseContext) => Input;
  readonly params?: Readonly<Record<Name, ParamDefinition | number | string>> & Declared;
}

/**
 * A solver whose type also allows `undefined`, so that it can return the `distance` of a search
 * without a `!`. If it does return `undefined`, that is an error at run time.
 */
type LooseSolver<Input, Name extends string, StringName extends string> = (
  input: Input,
  context: SolveContext<Name, StringName>,
) => Answer | Todo | undefined | Promise<Answer | Todo | undefined>;

type LooseStrategy<Input, Name extends string, StringName extends string> =
  | LooseSolver<Input, Name, StringName>
  | (Omit<LimitedSolver<Input, Name, StringName>, "solve"> & {
      readonly solve: LooseSolver<Input, Name, StringName>;
    });

type LoosePart<Input, Name extends string, StringName extends string> =
  | LooseSolver<Input, Name, StringName>
  | Readonly<Record<string, LooseStrategy<Input, Name, StringName>>>
  | Todo;

/** The names of the parameters that are declared as strings. */
type StringNamesOf<Declared> = string &
  { [Name in keyof Declared]: Declared[Name] extends string ? Name : never }[keyof Declared];
