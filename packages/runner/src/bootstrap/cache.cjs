/**
 * Keeps compiled files until something that shaped them changes.
 *
 * This folder is JavaScript because it is what loads TypeScript. The files that every start needs are
 * CommonJS, which spares Node the start of its ES module loader.
 */
const fs = require("node:fs");
const { dirname, join } = require("node:path");
const { cacheFolder, temporaryFolder } = require("./cache-folder.cjs");
const { fingerprint, isUnchanged } = require("./fingerprint.cjs");
const { WORKBENCH_ROOT } = require("./root.cjs");

/**
 * @typedef {Record<string, string>} Sources The fingerprint of every path that had a say.
 * @typedef {object} Made
 * @property {Record<string, string>} files
 * @property {Sources} sources
 * @property {boolean} [hasProblem] Such a build is never reused, since what is missing may turn up anywhere.
 * @typedef {object} Cached
 * @property {string} folder Named after its content, so a later save never changes what a running command uses.
 * @property {Sources} sources
 * @typedef {Cached & { owner: string, hasProblem?: boolean, outputs: Sources, stamps?: Record<string, string | undefined> }} Index
 */

const KEEP_REPLACED_MS = 86_400_000;

/** @type {Record<string, Promise<string>>} */
const tools = {};

/**
 * @param {string} root The package in whose `node_modules` the files are kept.
 * @param {string} key
 * @param {() => Promise<Made>} make
 * @returns {Promise<Cached>}
 */
async function cached(root, key, make) {
  const owner = [WORKBENCH_ROOT, process.version, key].join("\n");
  const name = nameFor(owner);
  const home = join(cacheFolder(root), name);
  const known = readIndex(home);
  if (known?.owner === owner && !known.hasProblem && isCurrent(home, known)) return known;

  const made = await make();
  try {
    return store(home, owner, made, known?.folder);
  } catch {
    return store(join(temporaryFolder(), name), owner, made, undefined);
  }
}

/**
 * FNV-1a, which spares every start the loading of a library. The index has the whole owner, so a clash only costs time.
 * @param {string} owner
 * @returns {string}
 */
function nameFor(owner) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < owner.length; at++) hash = Math.imul(hash ^ owner.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * @param {string} home
 * @param {Index} index
 * @returns {boolean}
 */
function isCurrent(home, index) {
  const stamps = { ...index.stamps };
  if (!isUnchanged(index.sources, stamps) || !isUnchanged(index.outputs, stamps)) return false;
  try {
    const isNews = Object.keys(stamps).some((path) => stamps[path] !== index.stamps?.[path]);
    if (isNews) putInPlace(join(home, "index.json"), JSON.stringify({ ...index, stamps }));
  } catch {
    // Stamps only save time.
  }
  return true;
}

/**
 * @param {string} home
 * @returns {Index | undefined}
 */
function readIndex(home) {
  try {
    const index = JSON.parse(fs.readFileSync(join(home, "index.json"), "utf8"));
    return index.sources && index.outputs && dirname(index.folder) === home ? index : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} home
 * @param {string} owner
 * @param {Made} made
 * @param {string | undefined} replaced
 * @returns {Cached}
 */
function store(home, owner, { files, sources, hasProblem }, replaced) {
  const hash = require("node:crypto").createHash("sha256").update(JSON.stringify(files)).digest("hex");
  const folder = join(home, hash.slice(0, 16));
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  /** @type {Sources} */
  const outputs = {};
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    const bytes = Buffer.from(text);
    if (fingerprint(path) !== fingerprint(path, bytes)) putInPlace(path, bytes);
    outputs[path] = fingerprint(path, bytes);
  }
  putInPlace(join(home, "index.json"), JSON.stringify({ owner, folder, hasProblem, sources, outputs }));

  for (const path of fs.readdirSync(home).map((name) => join(home, name))) {
    const age = Date.now() - (fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (path === folder || path === replaced) fs.utimesSync(path, new Date(), new Date());
    else if (age > KEEP_REPLACED_MS && !path.endsWith(".json"))
      fs.rmSync(path, { recursive: true, force: true });
  }
  return { folder, sources };
}

/**
 * By a rename, so that a second run never sees half a file.
 * @param {string} path
 * @param {string | Buffer} text
 */
function putInPlace(path, text) {
  const draft = `${path}.${process.pid}`;
  fs.writeFileSync(draft, text);
  fs.renameSync(draft, path);
}

/**
 * One of the workbench's own programs, as one file that plain Node runs.
 * @param {string} entry
 * @param {string} [onlyCommand]
 * @returns {Promise<string>}
 */
function tool(entry, onlyCommand = "") {
  const key = `${entry} ${onlyCommand}`;
  const bundle = async () => (await import("./bundle.js")).bundleTool(entry, onlyCommand);
  const make = async () => join((await cached(WORKBENCH_ROOT, key, bundle)).folder, "tool.cjs");
  // The cache may be removed under a command that watches.
  tools[key] = tools[key]?.then((file) => (fs.existsSync(file) ? file : make()), make) ?? make();
  return tools[key];
}

module.exports = { cached, putInPlace, tool };
