const CTRL_C = "\x03";

/** Hears each key at once. One that comes with others, as in a paste or an arrow's sequence, is not `isAlone`. Returns how to stop. */
export function onKeys(hear: (key: string, isAlone: boolean) => void): () => void {
  const { stdin } = process;
  const listen = (typed: string): void => {
    if (typed.includes(CTRL_C)) process.emit("SIGINT");
    else if (typed.length === 1 || !typed.startsWith("\x1b"))
      for (const key of typed) hear(key, typed.trim().length <= 1);
  };
  stdin.setRawMode?.(true);
  stdin.setEncoding("utf8").on("data", listen);
  return () => {
    stdin.setRawMode?.(false);
    stdin.off("data", listen).destroy();
  };
}
