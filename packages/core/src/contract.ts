/** The types that a day is written against. `docs/plugins.md` explains them by example. */

/**
 * Marks a part as not solved yet. A solver may return it, or the part may be `todo` itself.
 * @example definePuzzle({ part1: (text) => text.length, part2: todo })
 */
export const todo = Symbol.for("aoc-workbench.todo") as unknown as Todo;

/**
 * The type of `todo`. It is opaque, because TypeScript widens a `unique symbol` that an async function returns.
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
 * The values of a day's parameters, by name. Those named in `Word` are strings, and the rest are numbers.
 * @example const limits: Params<"turns"> = { turns: 2020 };
 */
export type Params<Name extends string = string, Word extends string = never> = {
  readonly [Each in Name]: Each extends Word ? string : number;
};

/** Tells `parse`, the solvers and `trace` where their input comes from. */
interface Origin {
  /** Whether the input has the text of an example, declared or found. Use it as in `isExample ? 7 : 71`. */
  readonly isExample: boolean;
}

/**
 * The second argument of `parse`. It is passed only to a `{ … }` pattern, or to a parameter named `context` or `ctx`.
 * @example const parse = (text: string, { isExample }: ParseContext) => ({ text, size: isExample ? 7 : 71 });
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
 * The second argument of a solver. It is passed only to a `{ … }` pattern, or to a parameter named `context` or `ctx`.
 * @example const part1 = (start: number[], { params }: SolveContext<"turns">) => play(start, params.turns);
 */
export interface SolveContext<Name extends string = string, Word extends string = never>
  extends Origin {
  readonly params: Params<Name, Word>;
  readonly progress: Progress;
}

/**
 * A function from the parsed input to an answer.
 * @example const part1: Solver<number[]> = (depths) => sum(depths);
 */
export type Solver<Input, Name extends string = string, Word extends string = never> = (
  input: Input,
  context: SolveContext<Name, Word>,
) => Answer | Todo | Promise<Answer | Todo>;

/**
 * A change from the strategy `from`, in words that can begin a sentence.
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
export interface LimitedSolver<Input, Name extends string = string, Word extends string = never> {
  readonly solve: Solver<Input, Name, Word>;
  /** A one-line description, which benchmarks show. */
  readonly description?: string;
  /** The file with this strategy's code, from the folder of the day's main file. A benchmark's page names it. */
  readonly source?: string;
  /** What this strategy changes from another. Benchmarks say what that gains. */
  readonly step?: Step;
  /** This strategy's own maximums, below the parameters', for when larger values would not fit in memory. */
  readonly max?: Partial<Params<Exclude<Name, Word>>>;
}

/**
 * Several solvers for the same part, by name. The first is the default.
 * @example const part2: Strategies<number[]> = { fast, plain };
 */
export type Strategies<Input, Name extends string = string, Word extends string = never> = Readonly<
  Record<string, Solver<Input, Name, Word> | LimitedSolver<Input, Name, Word>>
>;

/**
 * A part: one solver, several by name, or `todo`.
 * @example const part2: PartDefinition<string> = todo;
 */
export type PartDefinition<Input, Name extends string = string, Word extends string = never> =
  Solver<Input, Name, Word> | Strategies<Input, Name, Word> | Todo;

/**
 * A bounded integer that `--param` can change.
 * @example const turns: ParamDefinition = { min: 1, max: 1e8, default: { part1: 2020, part2: 3e7 } };
 */
export interface ParamDefinition {
  readonly min: number;
  readonly max: number;
  readonly default: number | { readonly part1: number; readonly part2: number };
  /** Marks this parameter as the size that `--sweep` steps: over this range, or for `true` up to the part's default. */
  readonly sweep?: true | { readonly from: number; readonly to: number };
}

/**
 * An input with the answers that it must give.
 * @example const example: ExampleDefinition = { input: "0,3,6", part1: 436 };
 */
export interface ExampleDefinition<Name extends string = string, Word extends string = never> {
  /** The input's text, or its file as `new URL("example.txt", import.meta.url)`. */
  readonly input: string | { readonly href: string };
  readonly params?: Partial<Params<Name, Word>>;
  readonly part1?: Answer | undefined;
  readonly part2?: Answer | undefined;
  /** Tests and `aoc check` skip this example, or one part of it, unless asked. */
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
 * @example const trace = (start: number[], { steps }: TraceContext) => start.slice(0, steps).map((spoken) => ({ spoken }));
 */
export interface TraceContext<Name extends string = string, Word extends string = never>
  extends Origin {
  readonly params: Params<Name, Word>;
  /** The last step to show. */
  readonly steps: number;
}

/**
 * A function that returns the rows for `aoc trace` to show.
 * @example const trace: Tracer<number[]> = (start) => start.map((spoken) => ({ spoken }));
 */
export type Tracer<Input, Name extends string = string, Word extends string = never> = (
  input: Input,
  context: TraceContext<Name, Word>,
) => Iterable<TraceRow>;

/**
 * A day's definition in full form, in which `parse` is required and every parameter has bounds.
 * @example const day: PuzzleDefinition<number[], never> = { parse: integers, part1: sum };
 */
export interface PuzzleDefinition<Input, Name extends string, Word extends string = never> {
  readonly parse: (text: string, context: ParseContext) => Input;
  readonly params?: Readonly<Record<Name, ParamDefinition>>;
  readonly part1?: PartDefinition<Input, NoInfer<Name>, Word>;
  readonly part2?: PartDefinition<Input, NoInfer<Name>, Word>;
  readonly examples?: readonly ExampleDefinition<NoInfer<Name>, Word>[];
  readonly trace?: Tracer<Input, NoInfer<Name>, Word>;
  /** Your word that no call keeps anything for the next, such as a memo. Benchmarks then time warm calls. */
  readonly pure?: boolean;
}

/** The argument of `definePuzzle`. It may leave out `parse`, and give a parameter as just its default. */
export interface ShortDefinition<Input, Name extends string, Declared>
  extends Omit<
    PuzzleDefinition<Input, NoInfer<Name>, NoInfer<WordsOf<Declared>>>,
    "parse" | "params" | "part1" | "part2"
  > {
  readonly part1?: LoosePart<Input, NoInfer<Name>, NoInfer<WordsOf<Declared>>>;
  readonly part2?: LoosePart<Input, NoInfer<Name>, NoInfer<WordsOf<Declared>>>;
  readonly parse?: (text: string, context: ParseContext) => Input;
  readonly params?: Readonly<Record<Name, ParamDefinition | number | string>> & Declared;
}

/** A solver whose type allows `undefined`, as a search's `distance` does. Returning it is an error at run time. */
type LooseSolver<Input, Name extends string, Word extends string> = (
  input: Input,
  context: SolveContext<Name, Word>,
) => Answer | Todo | undefined | Promise<Answer | Todo | undefined>;

type LooseStrategy<Input, Name extends string, Word extends string> =
  | LooseSolver<Input, Name, Word>
  | (Omit<LimitedSolver<Input, Name, Word>, "solve"> & {
      readonly solve: LooseSolver<Input, Name, Word>;
    });

type LoosePart<Input, Name extends string, Word extends string> =
  | LooseSolver<Input, Name, Word>
  | Readonly<Record<string, LooseStrategy<Input, Name, Word>>>
  | Todo;

type WordsOf<Declared> = string &
  { [Name in keyof Declared]: Declared[Name] extends string ? Name : never }[keyof Declared];
