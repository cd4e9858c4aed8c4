// The messages between the server and a child process.
import type { RepositoryName } from '../github/api.js';
import type { CheckJob } from '../github/check.js';
import type { DraftJob } from '../github/decisions/draft.js';

/** The environment variable that makes `serve` run as a child: it does one job and exits. */
export const CHILD_VARIABLE = 'EVIDENCE_CHECK_CHILD';

/** What V8 writes to stderr when the heap is full. The watchdog writes the same. */
export const OUT_OF_MEMORY = 'out of memory';

/** Sent by IPC and not as an argument, since it holds the token. */
export interface ChildInput<Job = CheckJob | DraftJob> {
  apiUrl: string;
  repository: RepositoryName;
  job: Job;
  megabytes: number;
  serverPid: number;
}

export interface ChildCheckResult {
  conclusion: 'success' | 'failure';
  /** Whether the check run was completed on GitHub. */
  completed: boolean;
  /** Why the check could not finish, and what could not be published. */
  warnings: string[];
}
