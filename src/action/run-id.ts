// The `external_id` of the Action's check runs, from which a later comment's job learns what they showed.
import { randomUUID } from 'node:crypto';
import { formatExternalId, parseExternalId } from '../github/external-id.js';
import { shortHash } from '../github/short-hash.js';

const WITH_SCAN = '+scan';

export function newRunId(pull: { number: number; target: string } | undefined, hasScan: boolean): string {
  if (!pull) return randomUUID();
  const requestHash = shortHash(randomUUID()) + (hasScan ? WITH_SCAN : '');
  return formatExternalId({ subject: { kind: 'pull', number: pull.number, target: pull.target }, requestHash });
}

export const hadScan = (externalId: string | null): boolean =>
  parseExternalId(externalId)?.requestHash.endsWith(WITH_SCAN) === true;
