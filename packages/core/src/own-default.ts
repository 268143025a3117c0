/** Strings and comments, in which a bracket or a comma is just a character. */
const NOT_CODE = /(["'`])(?:\\.|(?!\1)[^\\])*\1|\/\/.*|\/\*[\s\S]*?\*\//g;
const CONTEXT_PATTERN = /^\s*\{[^}]*\b(?:params|progress|isExample|note)\b/;

/** The context must not take the place of a function's own default, as in `solve(rows, isPart2 = false)`. */
export function keepOwnDefault<Call>(call: Call): Call {
  // `length` counts the parameters before the first default or rest.
  if (typeof call !== "function" || call.length > 1) return call;
  const code = Function.prototype.toString.call(call).replace(NOT_CODE, "");
  const second = parametersOf(code)[1] ?? "";
  // A bound function hides its parameters.
  const hasOwnDefault =
    code.includes("[native code]") || (/^[^{]*=|\}\s*=/.test(second) && !CONTEXT_PATTERN.test(second));
  return hasOwnDefault ? (((input: unknown) => call(input)) as Call) : call;
}

function parametersOf(code: string): string[] {
  const parameters = [""];
  for (let at = code.indexOf("(") + 1, depth = 0; at < code.length && depth >= 0; at++) {
    depth += Number("([{".includes(code[at]!)) - Number(")]}".includes(code[at]!));
    if (code[at] === "," && depth === 0) parameters.push("");
    else parameters[parameters.length - 1] += code[at]!;
  }
  return parameters;
}
