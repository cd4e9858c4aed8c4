import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type ChildInput, OUT_OF_MEMORY } from './child-protocol.js';

const POLL_MS = 25;

// The worker's code is a string because the bundle has no separate file for it. If the server has died, a detached
// process removes the job's folder, while this process and its git children are killed.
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
}, ${POLL_MS});`;

/**
 * Kills this process when it exceeds its memory limit or the server dies. V8's own limit ignores buffers, and a timer
 * on the main thread would not fire during a long parse.
 */
export async function startWatchdog({ megabytes, serverPid, job }: ChildInput): Promise<void> {
  const workerData = { bytes: megabytes * 2 ** 20, serverPid, scratch: job.scratchParent };
  const thread = new Worker(SOURCE, { eval: true, workerData });
  await once(thread, 'online');
  thread.unref();
}
