// The bot stores no state of its own. A check run's `external_id` records what it checks and which delivery started it.
import { isCommitId } from '../github/api.js';
import type { CheckSubject } from './task.js';

/** GitHub states no limit. These keep the whole id within 255 characters. */
const MAX_TARGET_LENGTH = { pull: 200, 'merge-group': 150 };

interface ExternalId {
  subject: CheckSubject;
  /** A hash of the delivery that asked for the run. */
  requestHash: string;
}

export function formatExternalId({ subject, requestHash }: ExternalId): string {
  const about = subject.kind === 'pull' ? subject.number : subject.base;
  return [subject.kind, about, requestHash, subject.target?.slice(0, MAX_TARGET_LENGTH[subject.kind])].join(':');
}

/** A branch name cannot contain a colon, so splitting on it is safe. */
export function parseExternalId(externalId: string | null | undefined): ExternalId | null {
  const [kind, about = '', requestHash, target] = (externalId ?? '').split(':');
  if (!requestHash) return null;
  if (kind === 'merge-group' && isCommitId(about))
    return { subject: { kind, base: about, target: target || undefined }, requestHash };
  if (kind === 'pull' && /^[1-9]\d{0,14}$/.test(about) && target) {
    return { subject: { kind, number: Number(about), target }, requestHash };
  }
  return null;
}

/** The same pull request, whatever its target, or the same merge group. */
export function subjectKey(subject: CheckSubject): string {
  return subject.kind === 'pull' ? `#${subject.number}` : subject.base;
}

export function isSameSubject(one: CheckSubject, other: CheckSubject): boolean {
  return formatExternalId({ subject: one, requestHash: '' }) === formatExternalId({ subject: other, requestHash: '' });
}
