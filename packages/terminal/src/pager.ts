import { spawn } from "node:child_process";

/** Shows text in the user's pager, until they leave it. Gives `false` if it couldn't be shown. */
export function showInPager(text: string): Promise<boolean> {
  const { PAGER, LESS = "" } = process.env;
  // PAGER is a command line, as for git and man. Without -R, less would spell the colours out.
  const line = PAGER?.trim() || "less";
  // With `exec`, a signal reaches the pager and not just its shell.
  const isPlain = process.platform !== "win32" && /^[\w ./-]+$/.test(line);
  const pager = spawn(isPlain ? `exec ${line}` : line, {
    shell: true,
    stdio: ["pipe", "inherit", "inherit"],
    env: { ...process.env, LESS: `-R ${LESS}` },
  });
  const end = (): boolean => pager.kill();
  process.on("exit", end);
  // The user may leave before all is read.
  pager.stdin.on("error", () => {}).end(text);
  return new Promise<boolean>((resolve) => {
    pager.on("error", () => resolve(false)).on("exit", (code) => resolve(!code));
  }).finally(() => process.off("exit", end));
}
