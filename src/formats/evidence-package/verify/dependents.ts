import { remember } from '../../../collections/memo.js';
import {
  type AnyRow,
  CITING_SECTIONS,
  type EvidencePackage,
  evidenceKeysOf,
  operationsOf,
  rowsOf,
} from '../package.js';

/** The rows that rest on each evidence key: claims first, then entities, then the rest. */
export function dependentsByKey(data: EvidencePackage): Map<string, AnyRow[]> {
  const sections = ['claims' as const, ...CITING_SECTIONS.filter((section) => section !== 'claims')];
  const rows: AnyRow[] = sections.flatMap((section) => rowsOf(data, section));
  const dependents = new Map<string, AnyRow[]>();
  for (const row of rows.concat(data.keyed.flatMap(operationsOf))) {
    for (const key of evidenceKeysOf(row)) {
      const resting = remember(dependents, key, () => []);
      if (resting.at(-1) !== row) resting.push(row);
    }
  }
  return dependents;
}
