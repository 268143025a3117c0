import { spawn } from "node:child_process";

/** Shows text in the user's pager, until they quit it. Resolves to `false` if the pager fails. */
export function showInPager(text: string): Promise<boolean> {
  const { PAGER, LESS = "" } = process.env;
  // PAGER is a command line, as for git and man.
  const command = PAGER?.trim() || "less";
  // With `exec`, a signal reaches the pager and not just its shell. It can't precede a pipeline.
  const isPlainCommand = /^[\w ./-]+$/.test(command);
  const canExec = process.platform !== "win32" && isPlainCommand;
  const pager = spawn(canExec ? `exec ${command}` : command, {
    shell: true,
    stdio: ["pipe", "inherit", "inherit"],
    // Without -R, less would spell the colours out.
    env: { ...process.env, LESS: `-R ${LESS}` },
  });
  const killPager = (): boolean => pager.kill();
  process.on("exit", killPager);
  // The write fails if the user quits before the pager has read everything.
  pager.stdin.on("error", () => {}).end(text);
  return new Promise<boolean>((resolve) => {
    pager.on("error", () => resolve(false));
    // The code is null if a signal ended the pager, which is no failure of the pager.
    pager.on("exit", (code) => resolve(code === 0 || code === null));
  }).finally(() => process.off("exit", killPager));
}
