import vm from "node:vm";

/** Replaces the word `import` in each `import()` of code that is about to be evaluated. */
export function replaceImports(code: string, replacement: string): string {
  // No parser is loaded, so V8 decides: the reserved word `enum` fails to compile only where `import` is the keyword.
  return code.replace(/(?<![\w$])import(?=\s*\()/g, (word, at: number) =>
    compiles(`${code.slice(0, at)}enum${code.slice(at + word.length)}`) ? word : replacement,
  );
}

function compiles(code: string): boolean {
  try {
    vm.compileFunction(code);
    return true;
  } catch {
    return false;
  }
}
