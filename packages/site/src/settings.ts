/** Reads what a request needs from the environment: the address, the token and the contact. */

import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { readText, usageError } from "@aoc-workbench/core/host";
import type { LockWaitListener } from "@aoc-workbench/store";

export interface Settings {
  /** The site's address, without a final slash. */
  readonly address: string;
  readonly token: string;
  readonly userAgent: string;
  readonly hasContact: boolean;
  readonly timeoutMs: number;
  /** The folder in which processes share the times of the latest requests. */
  readonly throttleFolder: string;
  readonly onLockWait: LockWaitListener;
}

export const SITE = "https://adventofcode.com";
const DEFAULT_TIMEOUT_SECONDS = 15;
const MAX_TIMEOUT_SECONDS = 3600;
/** Matches a valid cookie value, which RFC 6265 calls cookie-octets. */
const COOKIE_VALUE = /^[\x21\x23-\x2b\x2d-\x3a\x3c-\x5b\x5d-\x7e]+$/;

export function readSettings(
  env: NodeJS.ProcessEnv,
  version: string,
  repository: unknown,
  onLockWait: LockWaitListener,
): Settings {
  const given = env.AOC_CONTACT?.trim() || repositoryAddress(repository);
  // Whatever a header can't carry is escaped, so that the contact can't inject a second header.
  const contact = given.replace(/[^ -~]+/g, encodeURIComponent);
  const product = `aoc-workbench/${version}`;
  return {
    address: siteAddress(env.AOC_URL),
    token: readToken(env),
    userAgent: contact ? `${product} (${contact})` : product,
    hasContact: contact !== "",
    timeoutMs: Math.ceil(1000 * timeoutSeconds(env)),
    throttleFolder: userFolder(env.XDG_CACHE_HOME ?? env.LOCALAPPDATA, ".cache"),
    onLockWait,
  };
}

function timeoutSeconds(env: NodeJS.ProcessEnv): number {
  const seconds = Number(env.AOC_SITE_TIMEOUT);
  return seconds > 0 ? Math.min(seconds, MAX_TIMEOUT_SECONDS) : DEFAULT_TIMEOUT_SECONDS;
}

/** Reads a package.json's `repository`, without the parts that can hold credentials. */
function repositoryAddress(repository: unknown): string {
  const address =
    typeof repository === "string" ? repository : (repository as { url?: unknown } | null)?.url;
  if (typeof address !== "string") return "";
  // A URL parser would miss the user in `git@host:path`, and a password with a slash in it.
  const withoutUser = address.trim().replace(/^([\w+]+:\/\/)?.*@/s, "$1");
  return withoutUser.replace(/[?#].*/s, "");
}

export function siteAddress(override: string | undefined): string {
  if (override === undefined) return SITE;
  const url = URL.canParse(override) ? new URL(override) : undefined;
  if (!url || !isSafeForToken(url) || url.username || url.password) {
    const rule = "AOC_URL must be an https address, or plain http on loopback, with no user name.";
    throw usageError(`${rule} Correct or unset it.`);
  }
  return (url.origin + url.pathname).replace(/\/$/, "");
}

function isSafeForToken({ protocol, hostname }: URL): boolean {
  const isLoopback = /^(?:localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(hostname);
  return protocol === "https:" || (protocol === "http:" && isLoopback);
}

export function isTokenSet(env: NodeJS.ProcessEnv): boolean {
  return Boolean(env.AOC_SESSION?.trim()) || existsSync(tokenFile(env));
}

export function tokenFile(env: NodeJS.ProcessEnv): string {
  return join(userFolder(env.XDG_CONFIG_HOME ?? env.APPDATA, ".config"), "session");
}

function readToken(env: NodeJS.ProcessEnv): string {
  const file = tokenFile(env);
  if (env.AOC_SESSION?.trim()) return cleanToken(env.AOC_SESSION, "AOC_SESSION");
  const saved = existsSync(file) ? readText(file) : "";
  if (saved.trim()) return cleanToken(saved, file);
  throw usageError(
    `This needs your session token.
  1. Log in to adventofcode.com, and open the browser's developer tools.
  2. Under Application or Storage, copy the value of the cookie named "session".
  3. Put it in AOC_SESSION, or save it as ${file}`,
  );
}

/** Removes what is often copied along with the token: quotes, white space and `session=`. */
export function cleanToken(pasted: string, source: string): string {
  const withoutName = unquote(pasted).replace(/^session\s*=/i, "");
  const token = unquote(withoutName);
  if (COOKIE_VALUE.test(token)) return token;
  const advice = 'Copy only the value of the "session" cookie.';
  throw usageError(`The token in ${source} can't be a cookie's value. ${advice}`);
}

function unquote(text: string): string {
  const quoted = /^(["'])(.*)\1$/s;
  return text.trim().replace(quoted, "$2").trim();
}

/** Returns the workbench's folder in `base`, or else in the home folder's `fallback`. */
function userFolder(base: string | undefined, fallback: string): string {
  if (base && isAbsolute(base)) return join(base, "aoc-workbench");
  const { homedir } = process.getBuiltinModule("node:os");
  return join(homedir(), fallback, "aoc-workbench");
}
