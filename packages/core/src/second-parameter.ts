/**
 * Decides whether a solver or a parser is given the context as its second argument.
 *
 * People write `solve(rows, isPart2)`, where the context would count as `true`. So a function gets
 * the context only if it asks for it, which is read from the function's source text.
 */

type Call = (input: unknown) => unknown;

/** Strings and comments, in which a bracket or a comma is just a character. */
const NOT_CODE = /(["'`])(?:\\.|(?!\1)[^\\])*\1|\/\/.*|\/\*[\s\S]*?\*\//g;
/** An arrow function without brackets around its parameter, as in `rows => …`. */
const BARE_ARROW = /^(?:async\s+)?([^\s(]+)\s*=>/;
/** A bound function hides its source, and `arguments` reaches beyond the listed parameters. */
const HIDES_PARAMETERS = /\[native code\]|\barguments\b/;

const NAMED_CONTEXT = /^(?:context|ctx)\s*(?:=|$)/;
const PATTERN_WITH_DEFAULT = /\}\s*=/;
const CONTEXT_FIELD = /\b(?:params|progress|isExample|note)\b/;

/** Returns `call` if it asks for the context, or else a function that never passes it on. */
export function withContextIfAsked<Given>(call: Given): Given {
  // `validate` refuses what is no function, and can name it.
  if (typeof call !== "function") return call;
  const [first = "", second = ""] = parametersOf(call as Call);
  const seesSecondArgument = second !== "" || first.startsWith("...");
  if (!seesSecondArgument || asksForContext(second)) return call;
  return withoutContext(call as Call) as Given;
}

function asksForContext(parameter: string): boolean {
  if (!parameter.startsWith("{")) return NAMED_CONTEXT.test(parameter);
  // A pattern such as `{ steps } = { steps: 10 }` stands for the function's own options.
  const isOwnOptions = PATTERN_WITH_DEFAULT.test(parameter) && !CONTEXT_FIELD.test(parameter);
  return !isOwnOptions;
}

/**
 * Lists a function's parameters as they are written. For a function that may take more than it
 * lists, the result is `["..."]`.
 */
export function parametersOf(call: (...args: never[]) => unknown): string[] {
  const code = Function.prototype.toString.call(call).replace(NOT_CODE, "");
  const parameters = splitParameters(code);
  const takesAny = parameters.length < 2 && HIDES_PARAMETERS.test(code);
  return takesAny ? ["..."] : parameters;
}

/** Splits what stands in the first pair of round brackets, at the commas that aren't nested. */
function splitParameters(code: string): string[] {
  const bareArrow = BARE_ARROW.exec(code);
  if (bareArrow) return [bareArrow[1]!];
  const parameters = [""];
  let depth = 0;
  for (const character of code.slice(code.indexOf("(") + 1)) {
    if ("([{".includes(character)) depth++;
    if (")]}".includes(character)) depth--;
    if (depth < 0) break;
    if (character === "," && depth === 0) parameters.push("");
    else parameters[parameters.length - 1] += character;
  }
  return parameters.map((each) => each.trim()).filter((each) => each !== "");
}

function withoutContext(call: Call): Call {
  return (input) => {
    try {
      const result = call(input);
      return result instanceof Promise ? result.catch(rethrowWithNote) : result;
    } catch (error) {
      return rethrowWithNote(error);
    }
  };
}

/**
 * A `TypeError` may come from reading the context that was left out. So this adds a note to its
 * message, which says how a function asks for the context.
 */
function rethrowWithNote(error: unknown): never {
  if (error instanceof TypeError) {
    const condition = "its second parameter is a { … } pattern, or is named context or ctx";
    const wrappers = "Where it is wrapped, the wrapper's parameters count.";
    error.message += `\nNote: a function gets the context only if ${condition}. ${wrappers}`;
  }
  throw error;
}
