import { expect, test } from "vitest";
import { BaseProject } from "../../../../tooling/test/project.ts";
import { loadCompiler } from "./compiler.ts";
import { SourceReader } from "./sources.ts";

async function describeSettings(compilerOptions, version) {
  const project = new BaseProject()
    .write("tsconfig.json", JSON.stringify({ compilerOptions }))
    .write("node_modules/typescript/package.json", JSON.stringify({ version }))
    .write("a.ts", "");
  const { settings } = new SourceReader(await loadCompiler()).read(project.path("a.ts"));
  const format = settings.isCompiledToCommonJs ? "commonjs" : "esm";
  const fields = settings.assignsFields ? "assign" : "define";
  const mode = settings.isStrict ? "strict" : "sloppy";
  return `${format} ${fields} ${mode}`;
}

// The expected values are what tsc 5.9.3 emits, and what 6.0.3 and 7.1.2 emit.
test.each([
  [{}, "commonjs assign sloppy", "esm define strict"],
  [{ target: "es5" }, "commonjs assign sloppy", "commonjs assign strict"],
  [{ target: "es2020" }, "esm assign sloppy", "esm assign strict"],
  [{ target: "esnext" }, "esm define sloppy", "esm define strict"],
  [{ module: "commonjs" }, "commonjs assign sloppy", "commonjs define strict"],
  [{ module: "preserve" }, "esm assign sloppy", "esm define strict"],
  [{ module: "nodenext" }, "commonjs define strict", "commonjs define strict"],
  [{ module: "nodenext", strict: false }, "commonjs define strict", "commonjs define strict"],
  [{ moduleDetection: "force" }, "commonjs assign strict", "esm define strict"],
  [{ strict: true }, "commonjs assign strict", "esm define strict"],
  [{ strict: false }, "commonjs assign sloppy", "esm define strict"],
])("%j gets the defaults of the installed TypeScript", async (options, in5, from6) => {
  expect(await describeSettings(options, "5.9.3")).toBe(in5);
  expect(await describeSettings(options, "6.0.3")).toBe(from6);
  expect(await describeSettings(options, "7.1.2")).toBe(from6);
});

test("TypeScript 6 still lets alwaysStrict be turned off", async () => {
  expect(await describeSettings({ alwaysStrict: false }, "6.0.3")).toBe("esm define sloppy");
});
