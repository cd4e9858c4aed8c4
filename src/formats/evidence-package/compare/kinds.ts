// Tells removed from not looked at, and added from newly looked at.
import { remember } from '../../../collections/memo.js';
import type { ChangeKind } from '../../../model/report.js';
import { type AnyRow, type EvidencePackage, evidenceKeysOf, type KeyedRow, referredBy } from '../package.js';
import { standardPath } from '../spelling.js';
import type { Coverage } from './coverage.js';
import type { PathFate } from './drift.js';

/** The other package's view of the rows that it lacks. */
interface Absence {
  /** The package that has the rows. */
  data: EvidencePackage;
  /** What the other package examined; null when there is no other package. */
  coverage: Coverage | null;
  fates: ReadonlyMap<string, PathFate> | undefined;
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
    // Only an entity passes this on. A data object seldom has a place, and must not hide a file that git shows gone.
    const isUnseen = ({ collection, id }: KeyedRow): boolean =>
      collection === 'entities' && this.#ofKeyed.get(id) === uncertain;
    if (referred.some(isUnseen)) return uncertain;
    if (referred.some(({ id }) => this.#ofKeyed.get(id) === 'untracked')) return 'untracked';
    if (coverage === null) return certain;
    return (this.isSeen(row) ?? coverage.isTotal) ? certain : uncertain;
  }

  /** Whether the other scan saw every place where the row lives; null when it lives nowhere. */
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
    const fate = this.absence.fates?.get(path) ?? { path };
    return fate === 'absent' || (fate.path !== null && this.absence.coverage?.isComplete(fate.path) === true);
  }
}
