const TICK_MS = 5;
const QUIET_TICKS = 10;
/** A solver may have left something running that writes for ever. */
const MAX_TICKS = 6000;

const { setInterval } = globalThis;
const activeResources = process.getActiveResourcesInfo.bind(process);

/**
 * Calls back once no file is being written. Usually the event loop just runs dry; a timer or a socket
 * that keeps it going is not waited for.
 */
export function afterPendingWrites(callback: () => void): void {
  let ticks = 0;
  let quietTicks = 0;
  process.on("beforeExit", callback);
  setInterval(() => {
    const active = activeResources();
    // If no resource is listed, the loop is kept alive by work such as compression.
    let isWriting = active.length === 0;
    for (let at = 0; at < active.length; at++)
      isWriting ||= /^(?:FSReq|CloseReq)/.test(active[at]!);
    quietTicks = isWriting ? 0 : quietTicks + 1;
    if (quietTicks === QUIET_TICKS || ++ticks === MAX_TICKS) callback();
  }, TICK_MS).unref();
}
