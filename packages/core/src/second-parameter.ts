/** Decides whether a solver or a parser gets the context, by reading its parameters from its source. */

type Call = (input: unknown) => unknown;

/** Strings and comments, in which a bracket or a comma is just a character. */
const NOT_CODE = /(["'`])(?:\\.|(?!\1)[^\\])*\1|\/\/.*|\/\*[\s\S]*?\*\//g;
const ASKS_FOR_CONTEXT = /^(?:\{|(?:context|ctx)\s*(?:=|$))/;
/** `{ steps } = { steps: 10 }` is the function's own options, unless it names a field of the context. */
const OWN_OPTIONS = /^\{(?![\s\S]*\b(?:params|progress|isExample|note)\b)[\s\S]*\}\s*=/;
const RULE =
  "Note: a function gets the context only if its second parameter is a { … } pattern, or is named context or ctx. Where it is wrapped, the wrapper's parameters count.";

/** Returns a function that passes the context on only if `call` asks for it, so that it can't pass for a flag. */
export function withContextIfAsked<Given>(call: Given): Given {
  if (typeof call !== "function") return call;
  const parameters = parametersOf(call as Call);
  const [first = "", second = ""] = parameters;
  if (ASKS_FOR_CONTEXT.test(second) && !OWN_OPTIONS.test(second)) return call;
  // A function that can't see a second argument needs no wrapper, and no word of the rule.
  if (second === "" && !first.startsWith("...")) return call;
  return callAlone(call as Call) as Given;
}

/** Lists a function's parameters as they are written. One that is bound or reads `arguments` may take any number. */
export function parametersOf(call: (...args: never[]) => unknown): string[] {
  const code = Function.prototype.toString.call(call).replace(NOT_CODE, "");
  const parameters = splitParameters(code);
  const takesAny = parameters.length < 2 && /\[native code\]|\barguments\b/.test(code);
  return takesAny ? ["..."] : parameters;
}

function splitParameters(code: string): string[] {
  const bare = /^(?:async\s+)?([^\s(]+)\s*=>/.exec(code);
  if (bare) return [bare[1]!];
  const parameters = [""];
  let depth = 0;
  for (const character of code.slice(code.indexOf("(") + 1)) {
    if ("([{".includes(character)) depth++;
    if (")]}".includes(character)) depth--;
    if (depth < 0) break;
    if (character === "," && depth === 0) parameters.push("");
    else parameters[parameters.length - 1] += character;
  }
  return parameters.map((each) => each.trim()).filter(Boolean);
}

function callAlone(call: Call): Call {
  return (input) => {
    try {
      const result = call(input);
      return result instanceof Promise ? result.catch(throwWithRule) : result;
    } catch (error) {
      return throwWithRule(error);
    }
  };
}

function throwWithRule(error: unknown): never {
  if (error instanceof TypeError) error.message += `\n${RULE}`;
  throw error;
}
