const TICK_MS = 5;
/**
 * A stream pauses between two writes, so one quiet tick doesn't show that it has ended. An error
 * that nobody awaits fails the run only if it comes within these ticks.
 */
const QUIET_TICKS = 10;
/** A solver may have left something running that writes for ever. */
const MAX_TICKS = 6000;
const FILE_REQUEST = /^(?:FSReq|CloseReq)/;

const { setInterval } = globalThis;
const activeResources = process.getActiveResourcesInfo.bind(process);

/**
 * Calls back once no file is being written. Usually the event loop just runs dry. A timer or a
 * socket that keeps it going is not waited for.
 */
export function afterPendingWrites(callback: () => void): void {
  process.on("beforeExit", callback);

  let ticks = 0;
  let quietTicks = 0;
  const timer = setInterval(() => {
    ticks++;
    quietTicks = mayBeWriting() ? 0 : quietTicks + 1;
    if (quietTicks === QUIET_TICKS || ticks === MAX_TICKS) callback();
  }, TICK_MS);
  timer.unref();
}

function mayBeWriting(): boolean {
  const active = activeResources();
  // This is a plain loop, because the day may have replaced the array methods.
  for (let at = 0; at < active.length; at++) {
    if (FILE_REQUEST.test(active[at]!)) return true;
  }
  // If no resource is listed, the loop is kept alive by work such as compression.
  return active.length === 0;
}
