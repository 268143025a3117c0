/**
 * Turns TypeScript sources into a file that plain Node runs, and keeps it until a source changes.
 *
 * This folder is JavaScript because it is what loads TypeScript. The files that every start needs are
 * CommonJS, which spares Node the start of its ES module loader.
 */
const fs = require("node:fs");
const { join } = require("node:path");
const { checksum, unchanged } = require("./fingerprint.cjs");

/**
 * @typedef {object} Request
 * @property {string} entry
 * @property {"tool" | "plugin"} kind
 * @property {string} root The package in whose `node_modules` the bundle is cached.
 *
 * @typedef {object} Bundle
 * @property {string} file
 * @property {Record<string, string>} sources The fingerprint of every path that had a say in the bundle.
 */

const TRAILER = "\n//sources ";

/**
 * @param {Request} request
 * @returns {Promise<Bundle>}
 */
async function bundle(request) {
  const name = `${request.kind}-${checksum(Buffer.from(request.entry))}`;
  const folder = privateCache(request.root) ?? temporaryFolder();
  for (const extension of ["cjs", "mjs"]) {
    const file = join(folder, `${name}.${extension}`);
    const sources = sourcesOf(file, request.entry);
    if (sources && unchanged(sources)) return { file, sources };
  }

  const { compile } = await import("./compile.js");
  const { code, extension, sources } = await compile(request);
  const body = Buffer.from(code);
  const text = code + TRAILER + JSON.stringify({ entry: request.entry, body: checksum(body), sources });
  try {
    return { file: store(join(folder, `${name}.${extension}`), text), sources };
  } catch {
    return { file: store(join(temporaryFolder(), `${name}.${extension}`), text), sources };
  }
}

/**
 * What a cached bundle was made from, or `undefined` if it is missing or damaged.
 * @param {string} file
 * @param {string} entry
 * @returns {Record<string, string> | undefined}
 */
function sourcesOf(file, entry) {
  try {
    const bytes = fs.readFileSync(file);
    const end = bytes.lastIndexOf(TRAILER);
    const trailer = JSON.parse(bytes.toString("utf8", end + TRAILER.length));
    return trailer.entry === entry && trailer.body === checksum(bytes.subarray(0, end))
      ? trailer.sources
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Code and fingerprints are one file, put in place by a rename, so a second run never sees half of them.
 * @param {string} file
 * @param {string} text
 * @returns {string}
 */
function store(file, text) {
  const draft = `${file}.${process.pid}-${Math.random().toString(36).slice(2)}`;
  try {
    fs.writeFileSync(draft, text, { mode: 0o600 });
    fs.renameSync(draft, file);
    return file;
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/**
 * The cache holds code that will be run, so it must be ours, and closed to other users' writes.
 * @param {string} root
 * @returns {string | undefined}
 */
function privateCache(root) {
  const modules = join(root, "node_modules");
  const folder = join(modules, ".cache", "aoc-workbench");
  try {
    if (!fs.existsSync(folder)) {
      fs.mkdirSync(join(folder, ".."), { recursive: true, mode: 0o755 });
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    }
    if (process.getuid === undefined) return folder;
    const { uid, mode } = fs.lstatSync(folder);
    const canBeSwapped = [modules, join(folder, "..")].some((parent) => fs.statSync(parent).mode & 0o002);
    return uid === process.getuid() && (mode & 0o022) === 0 && !canBeSwapped ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** @type {string | undefined} */
let temporary;

/** @returns {string} A private folder that goes with this process. */
function temporaryFolder() {
  if (temporary === undefined) {
    const folder = fs.mkdtempSync(join(require("node:os").tmpdir(), "aoc-"));
    process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
    temporary = folder;
  }
  return temporary;
}

module.exports = { bundle };
