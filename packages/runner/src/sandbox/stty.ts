/** Asks for or changes the mode of the terminal on standard input. */
export function stty(word: string): string {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  return spawnSync("stty", [word], { stdio: [0, "pipe", "ignore"], encoding: "utf8" }).stdout?.trim() ?? "";
}
