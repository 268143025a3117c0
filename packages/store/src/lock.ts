/**
 * Locks a file against other `aoc` processes.
 *
 * The lock is a folder beside the file. A process that wants it leaves a ticket there, which is an
 * empty file named after its process id. If it then finds no other ticket, it holds the lock.
 * Otherwise it takes its ticket back, and tries again. Only its own process writes a ticket, so
 * anyone may safely remove the ticket of a process that has ended.
 */

import { mkdirSync, readdirSync, rmdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { AocError, displayPath, errorCode } from "@aoc-workbench/core/host";
import { removeFile, resolveLinks, tempPathOf, withWriteErrors } from "./write.ts";

/** Receives a message for the user once a wait for a lock has lasted a second. */
export type LockWaitListener = (message: string) => void;

const MAX_RETRY_DELAY_MS = 100;
const SILENT_WAIT_MS = 1000;
const MAX_WAIT_MS = 120_000;
/** An older ticket counts as stale, since its process id has probably gone to another program. */
const MAX_TICKET_AGE_MS = 600_000;

let ticketCount = 0;

/** Runs `work` while no other `aoc` process works on `path`. */
export async function withLock<Result>(
  path: string,
  onWait: LockWaitListener,
  work: () => Promise<Result> | Result,
): Promise<Result> {
  const target = withWriteErrors(path, () => resolveLinks(path));
  const ticket = join(`${target}.lock`, `${process.pid}-${ticketCount++}`);
  const startedAt = Date.now();
  let hasNotified = false;
  for (;;) {
    let holder: number | undefined;
    try {
      holder = withWriteErrors(path, () => leaveTicket(target, ticket));
      if (holder === undefined) return await work();
    } finally {
      removeTicket(ticket);
    }
    const cause = `Process ${holder} holds the lock ${displayPath(dirname(ticket))}.`;
    const advice = "If that is no aoc command, delete the lock.";
    const waitedMs = Date.now() - startedAt;
    if (waitedMs > MAX_WAIT_MS) throw new AocError("BUSY", `${cause} Let it finish.`, { advice });
    if (waitedMs > SILENT_WAIT_MS && !hasNotified) {
      onWait(`${cause} Waiting for it. ${advice}`);
      hasNotified = true;
    }
    // The delay is random, so that two processes don't keep meeting each other's tickets.
    await new Promise((resolve) => setTimeout(resolve, MAX_RETRY_DELAY_MS * Math.random()));
  }
}

/**
 * Leaves a ticket, and clears away stale ones. Returns the id of another process with a valid
 * ticket, or `undefined` if this process now holds the lock.
 */
function leaveTicket(target: string, ticket: string): number | undefined {
  const folder = dirname(ticket);
  writeTicket(ticket);
  // Ages use the file system's clock, which on a shared drive may differ from this machine's.
  const now = statSync(ticket).mtimeMs;
  for (const name of readdirSync(folder)) {
    const other = join(folder, name);
    const pid = parseInt(name, 10);
    const writtenAt = statSync(other, { throwIfNoEntry: false })?.mtimeMs;
    if (other === ticket || writtenAt === undefined) continue;
    if (isRunning(pid) && now - writtenAt < MAX_TICKET_AGE_MS) return pid;
    // The process has ended, perhaps in the middle of a write.
    removeFile(tempPathOf(target, pid));
    removeFile(other);
  }
  return undefined;
}

/** Retries, because another process may remove the folder before the ticket is in it. */
function writeTicket(ticket: string, retries = 100): void {
  try {
    mkdirSync(dirname(ticket), { recursive: true });
    writeFileSync(ticket, "");
  } catch (error) {
    if (errorCode(error) !== "ENOENT" || retries === 0) throw error;
    writeTicket(ticket, retries - 1);
  }
}

function removeTicket(ticket: string): void {
  try {
    removeFile(ticket);
    rmdirSync(dirname(ticket));
  } catch {
    // The folder stays while it has another process's ticket.
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 does nothing, but fails if there is no such process.
    return process.kill(pid, 0);
  } catch (error) {
    // EPERM means that the process exists, and is another user's.
    return errorCode(error) === "EPERM";
  }
}
