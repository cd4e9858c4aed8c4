// One item of a summary's list: a diagnostic, or a change.
import { groupBy } from '../collections/groups.js';
import type { Cited } from '../model/report.js';
import { type Change, type Diagnostic, type DocumentReport, LEVEL_RANK, severityRank } from '../model/report.js';

export interface DiagnosticEntry {
  diagnostic: Diagnostic;
  /** The change that it is about. That change has no entry of its own. */
  change?: Change;
  /** Others with the same cause, which are shown as part of it. */
  alike?: Diagnostic[];
}

export interface ChangeEntry {
  document: DocumentReport;
  change: Change;
}

export type Entry = DiagnosticEntry | ChangeEntry;

export const diagnosticsOf = (entries: readonly Entry[]): Diagnostic[] =>
  entries.flatMap((entry) => ('diagnostic' in entry ? entry.diagnostic : []));

/** The code to look at: each edit that affects the cited code, or else that code. */
export const placesOf = ({ causes, cited }: Diagnostic): Cited[] => causes ?? (cited ? [cited] : []);

/** No lines clearly replaced the cited text, so `accept` needs `--at`. */
export const needsPlace = ({ accept }: Diagnostic): boolean => accept?.endsWith(' --at PATH:START-END') === true;

export const findingOf = (entry: Entry) => ('diagnostic' in entry && entry.diagnostic.finding) || entry.change?.finding;

/** A sort key: changes with a headline come first, then findings by severity. */
export function rankOf(entry: Entry): number {
  return entry.change?.headline === undefined ? severityRank(findingOf(entry)) : -1;
}

export function byImportance(a: Entry, b: Entry): number {
  const levelRank = (entry: Entry): number => LEVEL_RANK['diagnostic' in entry ? entry.diagnostic.level : 'notice'];
  const isError = (entry: Entry): number => Number(levelRank(entry) === LEVEL_RANK.error);
  const isAcceptable = (entry: Entry): number => Number('diagnostic' in entry && entry.diagnostic.accept !== undefined);
  const isSuspect = (entry: Entry): number => Number('diagnostic' in entry && entry.diagnostic.suspect === true);
  return (
    isError(b) - isError(a) ||
    rankOf(a) - rankOf(b) ||
    levelRank(a) - levelRank(b) ||
    isSuspect(b) - isSuspect(a) ||
    isAcceptable(b) - isAcceptable(a)
  );
}

/**
 * Equal for statements that one edit puts in doubt in the same way, as when two claims rest on a constant that changed.
 * Null for any other diagnostic.
 */
export function causeKey(diagnostic: Diagnostic): string | null {
  const { rule, level, origin, detail, cited, causes, edit, accept, finding } = diagnostic;
  if (finding || accept === undefined || needsPlace(diagnostic) || !(causes ?? edit)) return null;
  // Which lines are context depends on what is cited.
  const changed = edit?.split('\n').filter((line) => /^[-+]/.test(line));
  return JSON.stringify([rule, level, origin, detail, causes ?? cited, changed]);
}

/** One entry for each cause, at the place of its first statement. */
export function byCause<T extends Entry>(entries: readonly T[]): T[] {
  const groups = groupBy(
    entries,
    (entry) => ('diagnostic' in entry && (entry.diagnostic.gone ?? causeKey(entry.diagnostic))) || entry,
  );
  return Array.from(groups.values(), ([first, ...others]) => {
    const alike = diagnosticsOf(others);
    return (alike.length === 0 ? first : { ...first, alike }) as T;
  });
}

/** Where to read an item: at head, or at the base when it is gone. */
export function locationOfChange({ document, change }: ChangeEntry): {
  path: string;
  line: number | null;
  atBase: boolean;
} {
  const atBase = change.line === null && change.base_line !== null;
  return atBase
    ? { path: document.base_path ?? document.path, line: change.base_line, atBase }
    : { path: document.path, line: change.line, atBase };
}
