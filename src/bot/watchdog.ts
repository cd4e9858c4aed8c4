import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type ChildInput, OUT_OF_MEMORY } from './child-protocol.js';

const LOOK_EVERY_MS = 25;

// Text, because a bundle has no file of its own to start a thread from.
// When the server has died, a last process removes the scratch folder, once git is no longer there to write to it.
const SOURCE = `
const { bytes, serverPid, scratch } = require('node:worker_threads').workerData;
const remove = "require('node:fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 })";
setInterval(() => {
  if (process.ppid !== serverPid) {
    require('node:child_process').spawn(process.execPath, ['-e', remove, scratch], { detached: true, stdio: 'ignore' });
    process.kill(-process.pid, 'SIGKILL');
  } else if (process.memoryUsage.rss() > bytes) {
    require('node:fs').writeSync(2, '${OUT_OF_MEMORY}');
    process.kill(process.pid, 'SIGKILL');
  }
}, ${LOOK_EVERY_MS});`;

/**
 * Ends this process when it outgrows its cap or outlives the server. V8's own cap leaves out buffers, and a timer on
 * the main thread would not fire in the middle of a long parse.
 */
export async function startWatchdog({ megabytes, serverPid, job }: ChildInput): Promise<void> {
  const workerData = { bytes: megabytes * 2 ** 20, serverPid, scratch: job.scratchParent };
  const thread = new Worker(SOURCE, { eval: true, workerData });
  await once(thread, 'online');
  thread.unref();
}
