// Tells `removed` from `not_examined`, and `added` from `newly_examined`.
import { remember } from '../../../collections/memo.js';
import type { ChangeKind } from '../../../model/report.js';
import { type AnyRow, type EvidencePackage, evidenceKeysOf, type KeyedRow, referredBy } from '../package.js';
import { standardPath } from '../spelling.js';
import type { Coverage } from './coverage.js';
import type { TracedPath } from './drift.js';

/** What is needed to classify the rows that one package has and the other lacks. */
interface Absence {
  /** The package that has the rows. */
  data: EvidencePackage;
  /** What the other package examined; null when there is no other package. */
  coverage: Coverage | null;
  tracedPaths: ReadonlyMap<string, TracedPath> | undefined;
  certain: 'removed' | 'added';
  uncertain: 'not_examined' | 'newly_examined';
}

/** The kinds of the rows that only one package has. Ask for keyed rows before the rows that refer to them. */
export class Kinds {
  readonly #ofKeyed = new Map<number, ChangeKind>();
  readonly #seen = new Map<number, boolean | null>();

  constructor(private readonly absence: Absence) {}

  /** Rows that refer to it take its kind, even where it has an equal in the other package. */
  markUntracked(row: KeyedRow): void {
    this.#ofKeyed.set(row.id, 'untracked');
  }

  of(row: AnyRow | KeyedRow): ChangeKind {
    if (!('id' in row)) return this.decide(row);
    return remember(this.#ofKeyed, row.id, () => this.decide(this.absence.data.keyed[row.id] ?? row));
  }

  private decide(row: AnyRow | KeyedRow): ChangeKind {
    const { data, coverage, certain, uncertain } = this.absence;
    if (row.collection === 'coverage' || row.collection === 'limitations') return certain;
    const referred = referredBy(data, row);
    // A row takes this kind only from an entity. A data object seldom has a path, and would hide a deleted file.
    const isUnseen = ({ collection, id }: KeyedRow): boolean =>
      collection === 'entities' && this.#ofKeyed.get(id) === uncertain;
    if (referred.some(isUnseen)) return uncertain;
    if (referred.some(({ id }) => this.#ofKeyed.get(id) === 'untracked')) return 'untracked';
    if (coverage === null) return certain;
    return (this.isSeen(row) ?? coverage.isTotal) ? certain : uncertain;
  }

  /** Whether the other scan examined every path of the row; null when the row has no path. */
  private isSeen(row: AnyRow | KeyedRow): boolean | null {
    const { data } = this.absence;
    if ('id' in row && row.path !== null) return this.isPathSeen(row.path);
    const cited = evidenceKeysOf(row).flatMap(
      (key) => data.document.evidence?.[data.evidenceByKey.get(key) ?? -1] ?? [],
    );
    if (cited.length > 0) return cited.every(({ path }) => this.isPathSeen(standardPath(path)));
    const referred = referredBy(data, row).map((other) => remember(this.#seen, other.id, () => this.isSeen(other)));
    return referred.includes(false) ? false : referred.includes(true) || null;
  }

  private isPathSeen(path: string): boolean {
    const traced = this.absence.tracedPaths?.get(path) ?? { path };
    return traced === 'absent' || (traced.path !== null && this.absence.coverage?.isComplete(traced.path) === true);
  }
}
