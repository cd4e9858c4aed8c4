// A check run's `external_id` records what it checks and which request started it. The bot stores no other state.
import { isCommitId } from './api.js';

/** The pull request or merge group that a commit is checked for, and the branch that it would be merged into. */
type RunSubject =
  { kind: 'pull'; number: number; target: string } | { kind: 'merge-group'; base: string; target?: string };

/** GitHub states no limit. These keep the whole id within 255 characters. */
const MAX_TARGET_LENGTH = { pull: 200, 'merge-group': 150 };

interface ExternalId {
  subject: RunSubject;
  /** Tells the delivery or the step that asked for the run from any other. */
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
export function subjectKey(subject: RunSubject): string {
  return subject.kind === 'pull' ? `#${subject.number}` : subject.base;
}

export function isSameSubject(one: RunSubject, other: RunSubject): boolean {
  return formatExternalId({ subject: one, requestHash: '' }) === formatExternalId({ subject: other, requestHash: '' });
}

export function isAgainst(externalId: string | null | undefined, target: string): boolean {
  return parseExternalId(externalId)?.subject.target === target.slice(0, MAX_TARGET_LENGTH.pull);
}
