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
/** Matches a valid cookie value, which RFC 6265 calls cookie-octets. */
const COOKIE_VALUE = /^[\x21\x23-\x2b\x2d-\x3a\x3c-\x5b\x5d-\x7e]+$/;

export function readSettings(
  env: NodeJS.ProcessEnv,
  version: string,
  repository: unknown,
  onLockWait: LockWaitListener,
): Settings {
  const given = env.AOC_CONTACT?.trim() || repositoryAddress(repository);
  // Characters that a header can't carry are escaped, so that the contact can't inject a second header.
  const contact = given.replace(/[^ -~]+/g, encodeURIComponent);
  const seconds = Number(env.AOC_SITE_TIMEOUT);
  return {
    address: siteAddress(env.AOC_URL),
    token: readToken(env),
    userAgent: `aoc-workbench/${version}${contact ? ` (${contact})` : ""}`,
    hasContact: Boolean(contact),
    timeoutMs: Math.ceil(1000 * (seconds > 0 ? Math.min(seconds, 3600) : DEFAULT_TIMEOUT_SECONDS)),
    throttleFolder: userFolder(env.XDG_CACHE_HOME ?? env.LOCALAPPDATA, ".cache"),
    onLockWait,
  };
}

/** Reads a package.json's `repository`, without the parts of an address that can hold credentials. */
function repositoryAddress(repository: unknown): string {
  const address =
    typeof repository === "string" ? repository : (repository as { url?: unknown } | null)?.url;
  if (typeof address !== "string") return "";
  // A URL parser would miss the user in `git@host:path`, and a password with a slash in it.
  return address
    .trim()
    .replace(/^([\w+]+:\/\/)?.*@/s, "$1")
    .replace(/[?#].*/s, "");
}

export function siteAddress(override: string | undefined): string {
  if (override === undefined) return SITE;
  const url = URL.canParse(override) ? new URL(override) : undefined;
  const isLoopback = /^(?:localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(url?.hostname ?? "");
  const isSecure = url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback);
  if (isSecure && !url.username && !url.password)
    return (url.origin + url.pathname).replace(/\/$/, "");
  throw usageError(
    "AOC_URL must be an https address, or plain http on loopback, with no user name. Correct or unset it.",
  );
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

export function cleanToken(pasted: string, source: string): string {
  const unquote = (text: string): string =>
    text
      .trim()
      .replace(/^(["'])(.*)\1$/s, "$2")
      .trim();
  const token = unquote(unquote(pasted).replace(/^session\s*=/i, ""));
  if (COOKIE_VALUE.test(token)) return token;
  throw usageError(
    `The token in ${source} can't be a cookie's value. Copy only the value of the "session" cookie.`,
  );
}

function userFolder(base: string | undefined, fallback: string): string {
  const parent =
    base && isAbsolute(base) ? base : join(process.getBuiltinModule("node:os").homedir(), fallback);
  return join(parent, "aoc-workbench");
}
