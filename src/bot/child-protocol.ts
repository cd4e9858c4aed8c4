// What the server and a child process tell each other.
import type { RepositoryName } from '../github/api.js';
import type { CheckJob } from '../github/check.js';
import type { DraftJob } from '../github/decisions/draft.js';

/** Set in the environment of a `serve` that is to do one job and exit. */
export const CHILD_SWITCH = 'EVIDENCE_CHECK_CHILD';

/** What V8 writes to stderr when the heap is full. The watchdog writes the same. */
export const OUT_OF_MEMORY = 'out of memory';

/** Sent by IPC, since it holds the token. */
export interface ChildInput<Job = CheckJob | DraftJob> {
  apiUrl: string;
  repository: RepositoryName;
  job: Job;
  megabytes: number;
  serverPid: number;
}

export interface CheckResult {
  conclusion: 'success' | 'failure';
  /** Whether GitHub took the conclusion. */
  completed: boolean;
  /** Why the check could not finish, and what GitHub did not take. */
  warnings: string[];
}
