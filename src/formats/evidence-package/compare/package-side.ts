import type { Doc } from '../../../model/document.js';
import { type EvidencePackage, type KeyedRow, NO_ROW } from '../package.js';
import type { Translate } from './fields.js';

/** One of the two packages of a comparison, with ids for its keyed rows that both share. */
export class PackageSide {
  readonly data: EvidencePackage;
  /** By a row's own id. Matched rows have the same shared id, and no others do. */
  readonly sharedIds: Int32Array;

  constructor(
    readonly doc: Doc<EvidencePackage>,
    firstSharedId: number,
  ) {
    this.data = doc.data;
    this.sharedIds = new Int32Array(doc.data.keyed.length).map((_, id) => firstSharedId + id);
  }

  sharedIdOf(row: KeyedRow | undefined): number {
    return this.sharedIds[row?.id ?? NO_ROW] ?? NO_ROW;
  }

  readonly id = (key: string): number => this.sharedIdOf(this.data.rowWithKey(key));

  readonly name: Translate = (key) => this.data.rowWithKey(key)?.value.name ?? key;

  /** The shared id that a member such as `relations.from` stands for, in each row of its section. */
  column(member: string): Int32Array {
    return this.data.columns.get(member)?.map((id) => this.sharedIds[id] ?? NO_ROW) ?? new Int32Array();
  }
}
