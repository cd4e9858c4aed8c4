// A run's `external_id` is the bot's only lasting record: what the run is about, and what asked for it.
import { isCommitId } from '../github/api.js';
import type { CheckSubject } from './task.js';

/** GitHub states no limit. These keep the whole id within 255 characters. */
const MAX_TARGET_LENGTH = { pull: 200, 'merge-group': 150 };

interface RunRecord {
  subject: CheckSubject;
  /** A hash of the delivery that asked for the run. */
  requestHash: string;
}

export function externalIdOf({ subject, requestHash }: RunRecord): string {
  const about = subject.kind === 'pull' ? subject.number : subject.base;
  return [subject.kind, about, requestHash, subject.target?.slice(0, MAX_TARGET_LENGTH[subject.kind])].join(':');
}

/** No branch's name holds a colon. */
export function recordIn(externalId: string | null | undefined): RunRecord | null {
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
  return externalIdOf({ subject: one, requestHash: '' }) === externalIdOf({ subject: other, requestHash: '' });
}
