// The runner starts the Action again at the end of the job, with the state that the main step saved.
import * as core from '@actions/core';
import type { CheckIdentity } from '../github/check-run.js';

const STATE_KEY = 'check';

/** Saves the check run that the post step must fail if this step is killed. Call it with null when there is none. */
export function saveUnfinishedCheck(check: CheckIdentity | null): void {
  core.saveState(
    STATE_KEY,
    JSON.stringify(check && { name: check.name, head: check.head, externalId: check.externalId }),
  );
}

export const isPostStep = (): boolean => core.getState(STATE_KEY) !== '';

export const unfinishedCheck = (): CheckIdentity | null => JSON.parse(core.getState(STATE_KEY));
