// The `refresh` command for a stale citation. A package is rewritten whole, so it must accept every stale key at once.
import { counted, shellWord } from '../../../text/phrases.js';
import type { CitationState } from './states.js';

/** Each stale citation repeats the command, so a longer list is left for `refresh` to print once. */
const LONGEST_IN_A_MESSAGE = 400;

export function acceptCommand(path: string, keys: readonly string[]): string {
  const flags = keys.map((key) => ` --accept${key.startsWith('-') ? '=' : ' '}${shellWord(key)}`);
  return `evidence-check refresh ${shellWord(path)}${flags.join('')}`;
}

/** The keys of the evidence rows whose lines were replaced by others. */
export function acceptableKeys(states: readonly CitationState[]): string[] {
  return states.flatMap(({ citation: { row }, followed }) =>
    row.collection === 'evidence' && followed?.state === 'stale' && followed.successor ? [row.value.key] : [],
  );
}

/** Completes "…, commit the code, and run ". */
export function acceptAdvice(path: string, key: string, staleKeys: readonly string[]): string {
  const isListable = staleKeys.length * ' --accept k'.length < LONGEST_IN_A_MESSAGE;
  const keys = isListable ? [...new Set([key, ...staleKeys])] : null;
  if (keys === null || keys.join(' --accept ').length > LONGEST_IN_A_MESSAGE) {
    return `\`${acceptCommand(path, [])}\`, which lists what is stale and gives the command that accepts it.`;
  }
  const others = counted(keys.length - 1, 'other stale citation');
  const caution = keys.length === 1 ? '' : ` That also accepts the package's ${others}, so review each first.`;
  return `\`${acceptCommand(path, keys)}\`.${caution}`;
}
