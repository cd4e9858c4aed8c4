#!/usr/bin/env node
// Starts the command line. Compiling the bundle is the largest part of a short run, so `check` saves V8's compiled
// code in the user's cache folder for later runs. Node's own compile cache would do this, but Node 20 has none.
const fs = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const bundle = join(__dirname, 'index.js');
const { XDG_CACHE_HOME, LOCALAPPDATA, HOME, NODE_DISABLE_COMPILE_CACHE } = process.env;
const cacheHome = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && join(HOME, '.cache'));
const cacheFile = cacheHome && !NODE_DISABLE_COMPILE_CACHE ? join(cacheHome, 'evidence-check', 'compiled') : null;

// V8 compares only the length of the source, so the cache starts with a line that says which file it is for.
const { size, ctimeMs } = fs.statSync(bundle);
const stamp = Buffer.from(`${JSON.stringify([bundle, size, ctimeMs, process.version, process.arch])}\n`);

function readCache() {
  try {
    // Under `sudo`, the cache may be that of a user with fewer rights.
    if (process.getuid && fs.statSync(cacheFile).uid !== process.getuid()) return undefined;
    const bytes = fs.readFileSync(cacheFile);
    return bytes.subarray(0, stamp.length).equals(stamp) ? bytes.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

function writeCacheAtExit(script) {
  const { cachedDataVersionTag } = require('node:v8');
  const tagAtStart = cachedDataVersionTag();
  process.on('exit', () => {
    // A run may change V8's flags, and the next run would reject code that was saved under those.
    if (cachedDataVersionTag() !== tagAtStart) return;
    const temporary = `${cacheFile}.${process.pid}`;
    try {
      fs.mkdirSync(join(cacheFile, '..'), { recursive: true, mode: 0o700 });
      // V8 does not check for a file that was cut short by a power failure.
      fs.writeFileSync(temporary, Buffer.concat([stamp, script.createCachedData()]), { mode: 0o600, flush: true });
      fs.renameSync(temporary, cacheFile);
    } catch {
      // Without a cache the next run is only slower.
    }
  });
}

const cachedData = cacheFile ? readCache() : undefined;
const source = `(function (exports, require, module, __filename, __dirname) {${fs.readFileSync(bundle, 'utf8')}\n})`;
const script = new Script(source, { filename: bundle, cachedData });
if (cacheFile && process.argv[2] === 'check' && (!cachedData || script.cachedDataRejected)) writeCacheAtExit(script);

const loaded = { exports: {} };
script.runInThisContext()(loaded.exports, require, loaded, bundle, __dirname);
loaded.exports.startCli(__filename);
