import { Report } from "./report.ts";

/** Works on several items at once, and shows each one's output as if they had run in turn. */
export async function inOrder<Item>(
  items: readonly Item[],
  atOnce: number,
  report: Report,
  work: (item: Item, report: Report) => Promise<void>,
): Promise<void> {
  const held: (() => void)[][] = items.map(() => []);
  const isDone = items.map(() => false);
  let current = 0;

  const reportFor = (index: number): Report => {
    const inTurn = (action: () => void): void =>
      index === current ? action() : void held[index]!.push(action);
    const status = new Proxy(report.status, {
      get:
        (real, method: "note") =>
        (...given: [string]) =>
          inTurn(() => real[method](...given)),
    });
    const own = new Report(report.isJson, status, (text) => inTurn(() => report.line(text)));
    own.record = (error) => inTurn(() => report.record(error));
    return own;
  };

  const waiting = items.entries();
  const worker = async (): Promise<void> => {
    for (const [index, item] of waiting) {
      await work(item, reportFor(index));
      isDone[index] = true;
      while (isDone[current]) for (const action of held[++current]?.splice(0) ?? []) action();
    }
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}
