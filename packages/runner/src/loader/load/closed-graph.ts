import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";

/**
 * Compiles modules that import only each other, as most days' do, and gives a function that runs them.
 * They are the same modules as under `import`, which takes a quarter of a start of Node longer to find them.
 */
export async function linkClosed(entryFile: string): Promise<() => Promise<object>> {
  const modules = new Map<string, vm.SourceTextModule>();
  const moduleAt = (file: string): vm.SourceTextModule => {
    const identifier = pathToFileURL(file).href;
    if (!modules.has(file))
      modules.set(file, new vm.SourceTextModule(readFileSync(file, "utf8"), { identifier }));
    return modules.get(file)!;
  };

  // The first one warns that the class is experimental.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  const entry = moduleAt(entryFile);
  process.emitWarning = emitWarning;

  await entry.link((specifier) => moduleAt(join(dirname(entryFile), specifier)));
  return async () => {
    await entry.evaluate();
    return entry.namespace;
  };
}
