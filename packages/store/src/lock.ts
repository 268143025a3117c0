/**
 * A lock is a folder, in which each contender leaves a ticket with its process id. Whoever then finds
 * no other ticket holds the lock. Tickets are never reused, so anyone may remove a dead process's.
 */

import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AocError, displayPath, errorCode } from "@aoc-workbench/core/host";
import { resolveLinks, tempPathOf, withWriteErrors } from "./write.ts";

const RETRY_MS = 100;
const LONGEST_WAIT_MS = 120_000;
/** Nothing holds a lock this long, so the id on such a ticket has gone to another process. */
const LONGEST_HOLD_MS = 600_000;

let ticketsMade = 0;

/** Runs `work` while no other `aoc` process works on `path`. */
export async function withLock<Result>(path: string, work: () => Promise<Result> | Result): Promise<Result> {
  const target = withWriteErrors(path, () => resolveLinks(path));
  const folder = `${target}.lock`;
  const ticket = `${process.pid}-${ticketsMade++}`;
  for (const giveUpAt = Date.now() + LONGEST_WAIT_MS; Date.now() < giveUpAt; ) {
    try {
      if (withWriteErrors(path, () => enter(target, folder, ticket))) return await work();
    } finally {
      leave(folder, ticket);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * Math.random()));
  }
  throw new AocError("BUSY", `Another aoc command is using ${displayPath(path)}. Let it finish.`);
}

function enter(target: string, folder: string, ticket: string): boolean {
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(join(folder, ticket), "");
  } catch (error) {
    // The last holder has just removed the folder.
    if (errorCode(error) === "ENOENT") return false;
    throw error;
  }
  for (const other of readdirSync(folder).filter((name) => name !== ticket)) {
    const made = statSync(join(folder, other), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (isRunning(parseInt(other, 10)) && ageOf(made, join(folder, ticket)) < LONGEST_HOLD_MS) return false;
    rmSync(tempPathOf(target, parseInt(other, 10)), { force: true });
    rmSync(join(folder, other), { force: true });
  }
  return true;
}

/** By the file system's clock, which on a shared drive is not this machine's. */
function ageOf(made: number, newTicket: string): number {
  return statSync(newTicket).mtimeMs - made;
}

function leave(folder: string, ticket: string): void {
  try {
    rmSync(join(folder, ticket), { force: true });
    rmdirSync(folder);
  } catch {
    // It holds another's ticket.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
