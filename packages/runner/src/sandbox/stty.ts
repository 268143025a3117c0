/** Reads or changes the mode of the terminal on standard input. */
export function stty(argument: string): string {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const result = spawnSync("stty", [argument], { stdio: [0, "pipe", "ignore"], encoding: "utf8" });
  return result.stdout?.trim() ?? "";
}
