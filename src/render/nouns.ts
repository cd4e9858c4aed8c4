import type { Change, ChangeCount, ChangeKind } from '../model/report.js';
import { capitalised } from '../text/phrases.js';
import { plainText } from '../text/plain.js';
import { findingName } from './wording.js';

/** In the order in which changes are listed. */
export const KIND_WORDS: Readonly<Record<ChangeKind, string>> = {
  changed: 'changed',
  added: 'added',
  removed: 'removed',
  not_examined: 'not examined',
  newly_examined: 'newly examined',
  untracked: 'untracked',
};

export const KINDS = Object.keys(KIND_WORDS) as readonly ChangeKind[];

const UNCOUNTABLE = /(?:coverage|structure|evidence|data|ss|us)$/;

/**
 * The singular and plural for the items of an array named like `data_objects`, `evidenceRequirements` or `coverage`.
 */
export function nounsOf(collection: string): [one: string, many: string] {
  const words = plainText(collection)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
  if (UNCOUNTABLE.test(words)) return [`${words} entry`, `${words} entries`];
  if (!words.endsWith('s')) return [words, `${words}s`];
  return [words.replace(/ies$/, 'y').replace(/(ch|sh|ss|x)es$|s$/, '$1'), words];
}

/** A change's `finding` has the higher of the two severities, so it is a downgrade when that is the old one. */
function isDowngrade({ finding, fields }: Change): boolean {
  return fields.some(({ field, before }) => field === 'severity' && String(before).toUpperCase() === finding?.severity);
}

export function kindWordOf(change: Change | ChangeCount): string {
  const { kind, wording_only, restated } = change;
  if (kind !== 'changed') return KIND_WORDS[kind];
  if (wording_only) return 'reworded';
  if ('fields' in change && isDowngrade(change)) return 'downgraded';
  return restated ? 'restated' : KIND_WORDS[kind];
}

/** "Added entity". */
export function changeLabel(change: Change): string {
  return `${capitalised(kindWordOf(change))} ${nounsOf(change.collection)[0]}`;
}

export function itemName({ finding, name, identity }: Change): string {
  if (finding) return findingName(finding);
  return name.trim() === '' ? (identity ?? '(no name)') : name;
}
