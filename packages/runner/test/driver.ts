/** Drives the runner: `PUZZLE [TIMEOUT]` solves each part on the first example, and prints JSON. */
import {
  findProject,
  loadExampleInput,
  PluginHost,
  resolvePlugin,
  stopAllSandboxes,
} from "../src/index.ts";

const ignore = () => {};
const print = (text) => process.stderr.write(text);
const observer = {
  begin: ignore,
  end: ignore,
  progress: ignore,
  warn: ignore,
  releaseTerminal: ignore,
  note: print,
  print,
};

export async function main() {
  const [puzzle, timeout] = process.argv.slice(2);
  const options = {
    project: findProject(ignore),
    observer,
    timeoutSeconds: timeout && Number(timeout),
  };
  const results = [];
  const errors = [];
  const fail = ({ code, message }) => errors.push({ code, message });
  const solveAll = async () =>
    PluginHost.use(resolvePlugin(options, puzzle), options, async (host) => {
      const outline = await host.outline();
      const input = await loadExampleInput(outline, outline.examples[0]);
      for (const { part, strategies } of outline.parts) {
        await host
          .solve({ part, strategy: strategies[0].name, input, params: {} })
          .then((result) => results.push(result), fail);
      }
    });
  await solveAll().catch(fail);
  await stopAllSandboxes();
  console.log(JSON.stringify({ results, errors }));
}
