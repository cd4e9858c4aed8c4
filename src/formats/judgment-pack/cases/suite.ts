import type { Row } from './suite.schema.js';

/** A corpus manifest or a matrix. */
export interface Suite {
  /** Null for a matrix. */
  suiteVersion: string | null;
  /** The well-formed rows, by the pack that they name. A matrix has one group. */
  groups: CaseGroup[];
  /** False when a malformed row was left out. */
  complete: boolean;
}

export interface CaseGroup {
  /** As a manifest's rows write it; null in a matrix. */
  pack: string | null;
  cases: Case[];
}

export interface Case {
  row: Row;
  /** Its index in the file's `cases`. */
  at: number;
}

export const expectsBrokenPack = ({ row }: Case): boolean => row.expectedErrorClass === 'pack-not-conformant';

/** The group's pack is there only as an example of one that does not conform. */
export const testsBrokenPack = ({ cases }: CaseGroup): boolean => cases.length > 0 && cases.every(expectsBrokenPack);
