// The `external_id` of the Action's check runs, from which a later comment's job learns how they were made.
import { randomUUID } from 'node:crypto';
import { formatExternalId, parseExternalId } from '../github/external-id.js';
import { shortHash } from '../github/short-hash.js';
import type { FailOn } from '../model/settings.schema.js';
import { FAIL_ON, type Inputs } from './inputs.js';

/** The inputs that decide a verdict. */
export type VerdictInputs = Pick<Inputs, 'files' | 'failOn' | 'scan'>;

const hashOf = (files: string[] | undefined): string =>
  files ? shortHash(files.toSorted().join('\n')).slice(0, 8) : '';

/** For a pull request, its own part is as in `3f2a9c01d4e7+scan+warning+HASH-OF-FILES`, less what is not set. */
export function newRunId(pull: { number: number; target: string } | undefined, inputs: VerdictInputs): string {
  if (!pull) return randomUUID();
  const parts = [shortHash(randomUUID()).slice(0, 12), inputs.scan && 'scan', inputs.failOn, hashOf(inputs.files)];
  const subject = { kind: 'pull', number: pull.number, target: pull.target } as const;
  return formatExternalId({ subject, requestHash: parts.join('+') });
}

export interface Repeat {
  failOn: FailOn | undefined;
  /** An input that an id has no room for. A check without it could pass what the run blocked. */
  lacks: 'scan' | 'files' | null;
}

/** How a job with these inputs can check as an earlier run did. */
export function repeatOf(externalId: string | null | undefined, inputs: VerdictInputs): Repeat {
  const [, scan, failOn, files] = parseExternalId(externalId)?.requestHash.split('+') ?? [];
  return {
    failOn: inputs.failOn ?? FAIL_ON.find((one) => one === failOn),
    lacks: scan && !inputs.scan ? 'scan' : files && files !== hashOf(inputs.files) ? 'files' : null,
  };
}
