// The questions that every view asks of a status.
import { CHANGES, type CitationChange, isIntact, type Status, type Target } from '../model/citation.js';
import type { Cited } from '../model/report.js';

/** The gravest change that the status shows. Null when it holds, and when it could not be followed. */
export function changeOf(status: Status): CitationChange | null {
  if (!isIntact(status)) return status.state === 'stale' ? 'stale' : status.state === 'ambiguous' ? 'moved' : null;
  if (status.causes) return 'affected';
  if (status.besideChange) return 'context-changed';
  if (status.minorEdits) return 'minor-edit';
  return status.state === 'holds' ? null : status.state;
}

/** From 0, for a citation that holds. A search that gave up ranks with stale, and an error above it. */
export function gravityOf(status: Status): number {
  const change = status.state === 'not-searched' ? 'stale' : changeOf(status);
  return change ? CHANGES.indexOf(change) + 1 : isIntact(status) ? 0 : CHANGES.length + 1;
}

/** What rests on it may now be false. */
export const isInDoubt = (status: Status): boolean => status.state === 'stale' || changeOf(status) === 'affected';

/** The text is still there, even if it is not known which copy is meant. */
export const stands = (status: Status): boolean => isIntact(status) || status.state === 'ambiguous';

/** The text is still there, and so is what it rests on. */
export const isSound = (status: Status): boolean => stands(status) && !isInDoubt(status);

/** Where the text is now, or else what evidently replaced it. */
export function placeNow(status: Status): Target | undefined {
  return isIntact(status) ? status.now : status.state === 'stale' ? status.successor : undefined;
}

/** The lines of the text, or of what replaced it. */
export const citedOf = (status: Status): Cited | null => ('cited' in status ? status.cited : null);
