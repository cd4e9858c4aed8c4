// A run's `external_id` is the bot's only lasting record: what the run is about, and what asked for it.
import { isCommitId } from '../github/api.js';
import type { Subject } from './task.js';

/** GitHub states no limit. These keep the whole id within 255 characters. */
const MAX_TARGET_LENGTH = { pull: 200, 'merge-group': 150 };

export interface Origin {
  subject: Subject;
  /** A short hash that stands for the delivery. */
  mark: string;
}

export function externalIdOf({ subject, mark }: Origin): string {
  const about = subject.kind === 'pull' ? subject.number : subject.base;
  return [subject.kind, about, mark, subject.target?.slice(0, MAX_TARGET_LENGTH[subject.kind])].join(':');
}

/** No branch's name holds a colon. */
export function originOf(externalId: string | null | undefined): Origin | null {
  const [kind, about = '', mark, target] = (externalId ?? '').split(':');
  if (!mark) return null;
  if (kind === 'merge-group' && isCommitId(about))
    return { subject: { kind, base: about, target: target || undefined }, mark };
  if (kind === 'pull' && /^[1-9]\d{0,14}$/.test(about) && target) {
    return { subject: { kind, number: Number(about), target }, mark };
  }
  return null;
}

/** The same pull request, whatever its target, or the same merge group. */
export function proposalOf(subject: Subject): string {
  return subject.kind === 'pull' ? `#${subject.number}` : subject.base;
}

export function isSameSubject(one: Subject, other: Subject): boolean {
  return externalIdOf({ subject: one, mark: '' }) === externalIdOf({ subject: other, mark: '' });
}
