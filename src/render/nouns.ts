import type { Change, ChangeKind } from '../model/report.js';
import { counted } from '../text/phrases.js';
import { plainText } from '../text/plain.js';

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

/** What to call one, and several, items of an array named `data_objects`, `evidenceRequirements` or `coverage`. */
export function nounsOf(collection: string): [one: string, many: string] {
  const words = plainText(collection)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
  if (UNCOUNTABLE.test(words)) return [`${words} entry`, `${words} entries`];
  if (!words.endsWith('s')) return [words, `${words}s`];
  return [words.replace(/ies$/, 'y').replace(/(ch|sh|ss|x)es$|s$/, '$1'), words];
}

/** "2 entities changed". */
export function countedChanges(count: number, { collection, kind }: Change): string {
  return `${counted(count, ...nounsOf(collection))} ${KIND_WORDS[kind]}`;
}

export function kindWordOf(change: Change): string {
  return change.wording_only ? 'reworded' : KIND_WORDS[change.kind];
}

export function nameOf(change: Change): string {
  return change.name.trim() === '' ? (change.identity ?? '(no name)') : change.name;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
