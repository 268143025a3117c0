import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import type { Namespace } from "./common-js.ts";

/**
 * Links modules that import only each other, as most days' do, and returns a function to run them.
 * `import` would give the same modules, but takes longer by a quarter of Node's start-up time.
 */
export async function linkWithVm(entryFile: string): Promise<() => Promise<Namespace>> {
  const folder = dirname(entryFile);
  // A compiled file's name needs no escaping, and `pathToFileURL` is too slow to call for each.
  const folderUrl = pathToFileURL(folder).href;
  const modules = new Map<string, vm.SourceTextModule>();
  const getModule = (name: string): vm.SourceTextModule => {
    if (!modules.has(name)) {
      const source = readFileSync(`${folder}/${name}`, "utf8");
      modules.set(name, new vm.SourceTextModule(source, { identifier: `${folderUrl}/${name}` }));
    }
    return modules.get(name)!;
  };

  // The first `SourceTextModule` makes Node warn that the class is experimental. Silencing that can
  // go once the class is stable.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  const entry = getModule(basename(entryFile));
  process.emitWarning = emitWarning;

  await entry.link((specifier) => getModule(basename(specifier)));
  return async () => {
    await entry.evaluate();
    return entry.namespace as Namespace;
  };
}
