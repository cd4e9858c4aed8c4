import { remember } from '../../collections/memo.js';
import { pointerTo, stepsOf } from '../../json/pointer.js';
import type { FileFault, Unreadable } from '../../model/fate.js';
import type { Json } from '../../model/json.js';
import type { RowMatch } from '../../model/place.schema.js';
import type { DiffLines } from '../line-diff.js';
import type { Artifact, Lines, Missed, SelectedValue, Selector } from './artifact.js';
import { followSteps } from './follow-steps.js';
import { matchesOf } from './selector.js';

export interface ArtifactRow extends Lines {
  fault?: FileFault;
  /** The fault leaves open where it ends, so it stands for the rest of the file. */
  isRest?: true;
}

/** The positions of the rows, by what they have in one column. */
interface ColumnIndex {
  byText: Map<string, number[]>;
  /** Rows with a fault that hides what they have. */
  unknown: number[];
  hasRawBytes: boolean;
  /** Why rows cannot be picked by this column. */
  fault: Missed | Unreadable | null;
}

const NOT_ASCII = /\P{ASCII}/u;

/** What tables and JSON Lines share: an anchor picks one row, by its number or by the values of some columns. */
export abstract class Rows<R extends ArtifactRow> implements Artifact {
  private readonly indexes = new Map<string, ColumnIndex>();
  private contents: Json[] | undefined;

  constructor(protected readonly rows: readonly R[]) {}

  abstract values(): Iterable<[Selector, Json]>;

  /** For a row with no fault. */
  protected abstract selectIn(position: number, selector: Selector): SelectedValue;

  /** What versions of the file are compared by. */
  protected abstract contentOf(row: R): Json;

  /** Why rows cannot be picked by this column; null when they can. */
  protected abstract checkColumn(column: string): Missed | Unreadable | null;

  /** What `equals` is compared with. For a row with a fault it is all that the row may have, or null for anything. */
  protected abstract textsAt(row: R, column: string): readonly string[] | null;

  /** The rows that may have this column. */
  protected positionsWith(_column: string): Iterable<number> {
    return this.rows.keys();
  }

  content(): Json[] {
    this.contents ??= this.rows.map((row) => this.contentOf(row));
    return this.contents;
  }

  select(selector: Selector): SelectedValue {
    const position = this.positionOf(selector.row);
    return typeof position === 'number' ? this.selectIn(position, selector) : position;
  }

  async linesOf(selector: Selector): Promise<Lines | null> {
    const position = this.positionOf(selector.row);
    const row = typeof position === 'number' ? this.rows[position] : undefined;
    return row ? { start_line: row.start_line, end_line: row.end_line } : null;
  }

  async follow({ row, column, pointer }: Selector, later: Artifact, diff: DiffLines): Promise<Selector | null> {
    const position = this.positionOf(row);
    if (typeof position !== 'number' || !(later instanceof Rows)) return null;
    const steps = column == null ? (stepsOf(pointer ?? '') ?? []) : [column];
    const found =
      typeof row === 'number'
        ? await this.followNumbered(position, steps, later, diff)
        : await this.followMatched(position, row, steps, later, diff);
    if (found === null || found.steps.length === 0) return found && { row: found.row };
    if (column == null) return { row: found.row, pointer: pointerTo('', ...found.steps) };
    return { row: found.row, column: found.steps[0] };
  }

  private async followNumbered(position: number, steps: readonly string[], later: Rows<ArtifactRow>, diff: DiffLines) {
    const [now, ...within] =
      (await followSteps(this.content(), later.content(), [String(position), ...steps], diff)) ?? [];
    return now === undefined ? null : { row: Number(now) + 1, steps: within };
  }

  private async followMatched(
    position: number,
    row: Selector['row'],
    steps: readonly string[],
    later: Rows<ArtifactRow>,
    diff: DiffLines,
  ) {
    const renamed: RowMatch[] = [];
    for (const { column, equals } of matchesOf(row)) {
      const isKept = later.indexOn(column).fault === null;
      const [name] = isKept ? [column] : ((await this.followNumbered(position, [column], later, diff))?.steps ?? []);
      if (name === undefined) return null;
      renamed.push({ column: name, equals });
    }
    const now = later.positionOf(renamed);
    if (typeof now !== 'number') return null;
    const [was, is] = [this.contentOf(this.rows[position] as R), later.contentOf(later.rows[now] as ArtifactRow)];
    const within = await followSteps(was, is, steps, diff);
    return within && { row: Array.isArray(row) ? renamed : renamed[0], steps: within };
  }

  protected positionOf(row: Selector['row']): number | Missed | Unreadable {
    if (row == null) return { miss: { kind: 'needs-row' } };
    if (typeof row !== 'number') return this.positionWhere(matchesOf(row));
    const last = this.rows.at(-1);
    const found = this.rows[row - 1] ?? (last?.isRest && last);
    if (!found) return { miss: { kind: 'no-row', row, rows: this.rows.length } };
    return found.fault === undefined ? row - 1 : { unreadable: found.fault };
  }

  private positionWhere(matches: readonly RowMatch[]): number | Missed | Unreadable {
    const wanted = matches.map(({ column, equals }) => ({ column, text: String(equals), ...this.indexOn(column) }));
    const columnFault = wanted.find(({ fault }) => fault)?.fault;
    if (columnFault) return columnFault;
    const undecoded = wanted.find(({ text, hasRawBytes }) => hasRawBytes && NOT_ASCII.test(text));
    if (undecoded) return { unreadable: { kind: 'raw-match', matches } };

    const fewest = wanted
      .map(({ text, byText, unknown }) => [byText.get(text) ?? [], unknown] as const)
      .reduce((a, b) => (a[0].length <= b[0].length ? a : b));
    const mayMatch = (row: R) => wanted.every(({ column, text }) => this.textsAt(row, column)?.includes(text) ?? true);
    let match: number | undefined;
    for (const positions of fewest) {
      for (const position of positions) {
        const row = this.rows[position] as R;
        if (!mayMatch(row)) continue;
        if (row.fault !== undefined) return { unreadable: row.fault };
        if (match !== undefined) return { miss: { kind: 'several-matches', matches } };
        match = position;
      }
    }
    return match ?? { miss: { kind: 'no-match', matches } };
  }

  private indexOn(column: string): ColumnIndex {
    return remember(this.indexes, column, () => {
      const index: ColumnIndex = {
        byText: new Map(),
        unknown: [],
        hasRawBytes: false,
        fault: this.checkColumn(column),
      };
      for (const position of index.fault ? [] : this.positionsWith(column)) {
        const texts = this.textsAt(this.rows[position] as R, column);
        if (texts === null) index.unknown.push(position);
        for (const text of texts ?? []) {
          const positions = index.byText.get(text);
          if (positions) positions.push(position);
          else index.byText.set(text, [position]);
          index.hasRawBytes ||= !text.isWellFormed();
        }
      }
      return index;
    });
  }
}
