// What the server and a check's process tell each other.
import type { RepositoryName } from '../github/api.js';
import type { CheckJob } from '../github/check.js';

/** Set in the environment of a `serve` that is to run one check and leave. */
export const CHILD_SWITCH = 'EVIDENCE_CHECK_CHILD';

/** What V8 writes to stderr when the heap is full. The watchdog writes the same. */
export const OUT_OF_MEMORY = 'out of memory';

/** Goes by IPC, since it holds the token. */
export interface Order {
  apiUrl: string;
  repository: RepositoryName;
  job: CheckJob;
  megabytes: number;
  server: number;
}

export interface Receipt {
  conclusion: 'success' | 'failure';
  /** Whether GitHub took the conclusion. */
  completed: boolean;
  /** Why the check could not finish, and what GitHub did not take. */
  troubles: string[];
}
