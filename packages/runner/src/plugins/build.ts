import { stripVTControlCharacters } from "node:util";
import { AocError, shown } from "@aoc-workbench/core/host";
import type { RollupError } from "rolldown";
import { type Bundle, bundle } from "../bootstrap/cache.cjs";
import type { Project } from "../project.ts";
import type { Plugin } from "./manifest.ts";

export class BuildError extends AocError {
  /** What was read before the build failed, so that a watcher knows what to wait for. */
  readonly sources: Bundle["sources"];

  constructor(problem: RollupError, sources: Bundle["sources"]) {
    super("BAD_PLUGIN", describe(problem));
    this.sources = sources;
  }
}

export async function buildPlugin({ entry }: Plugin, { root }: Project): Promise<Bundle> {
  try {
    return await bundle({ entry, kind: "plugin", root });
  } catch (error) {
    const { problems, sources } = error as { problems?: RollupError[]; sources: Bundle["sources"] };
    throw problems?.[0] ? new BuildError(problems[0], sources) : error;
  }
}

function describe({ message, loc, id, frame }: RollupError): string {
  const [cause = ""] = stripVTControlCharacters(message)
    .replace(/^\[\w+\] /, "")
    .split("\n");
  const file = loc?.file ?? id;
  const place =
    file === undefined ? "" : `\n  in ${shown(file)}${loc ? `:${loc.line}:${loc.column + 1}` : ""}`;
  return cause + place + (frame ? `\n${frame.replace(/^/gm, "  ")}` : "");
}
