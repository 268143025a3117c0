import vm from "node:vm";

/** This also matches in a string or a comment, and a method that is named `import`. */
const IMPORT_CALL = /(?<![\w$])import(?=\s*\()/g;

/** Replaces the keyword in each `import()` of code that is about to be evaluated. */
export function replaceImports(code: string, replacement: string): string {
  return code.replace(IMPORT_CALL, (word, at: number) => {
    // The sandbox has no parser, so V8 decides. The reserved word `enum` compiles in a string, in a
    // comment and as a method's name, but not in the keyword's place.
    const isKeyword = !compiles(`${code.slice(0, at)}enum${code.slice(at + word.length)}`);
    return isKeyword ? replacement : word;
  });
}

function compiles(code: string): boolean {
  try {
    vm.compileFunction(code);
    return true;
  } catch {
    return false;
  }
}
