// The runner starts the Action again at the end of the job, with the state that the main step saved.
import * as core from '@actions/core';
import type { CheckIdentity } from '../github/check-run.js';

const STATE = 'check';

/** `check` is the check whose run the post step must complete, if this step never gets to save null. */
export function expectPostStep(check: CheckIdentity | null): void {
  core.saveState(STATE, JSON.stringify(check && { name: check.name, head: check.head, externalId: check.externalId }));
}

export const isPostStep = (): boolean => core.getState(STATE) !== '';

export const unfinishedCheck = (): CheckIdentity | null => JSON.parse(core.getState(STATE));
