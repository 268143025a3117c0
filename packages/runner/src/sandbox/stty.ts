/** Reads or changes the mode of the terminal on standard input. */
export function stty(argument: string): string {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  return (
    spawnSync("stty", [argument], {
      stdio: [0, "pipe", "ignore"],
      encoding: "utf8",
    }).stdout?.trim() ?? ""
  );
}
