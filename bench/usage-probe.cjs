// Loaded before a measured process. At exit it writes what the process used to the file that USAGE_FILE names.
const fs = require('node:fs');
const { join } = require('node:path');

let scratchBytes = 0;
const remove = fs.rmSync;
// The product removes each temporary folder when it is done with it, so this adds up all of them.
fs.rmSync = (path, options) => {
  const names = options?.recursive && fs.existsSync(path) ? fs.readdirSync(path, { recursive: true }) : [];
  const files = names.map((name) => fs.lstatSync(join(path, name))).filter((stats) => stats.isFile());
  scratchBytes += files.reduce((bytes, { size }) => bytes + size, 0);
  remove(path, options);
};

process.on('exit', () => {
  // On Linux, maxRSS starts at the size of the process that forked this one, and VmHWM does not.
  const status = process.platform === 'linux' ? fs.readFileSync('/proc/self/status', 'utf8') : '';
  const kilobytes = /VmHWM:\s+(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS;
  fs.writeFileSync(process.env.USAGE_FILE, JSON.stringify({ megabytes: kilobytes / 1024, scratchBytes }));
});
