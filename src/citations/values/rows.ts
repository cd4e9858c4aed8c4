import { remember } from '../../collections/memo.js';
import type { Json } from '../../model/json.js';
import { counted, grouped, quote } from '../../text/phrases.js';
import type { Artifact, Lines, Miss, Selection, Selector } from './artifact.js';
import { laterPosition } from './shift.js';

const SEVERAL = -1;

/** What tables and JSON Lines share: an anchor picks one row, by its number or by the value of a column. */
export abstract class Rows implements Artifact {
  private readonly indexes = new Map<string, Map<string, number>>();

  constructor(
    readonly content: Json[],
    private readonly lines: readonly Lines[],
  ) {}

  abstract values(): Iterable<[Selector, Json]>;

  protected abstract selectIn(position: number, selector: Selector): Selection;

  /** Why rows cannot be picked by this column; null when they can. */
  protected abstract checkColumn(column: string): Miss | null;

  /** The text that `equals` is compared with; undefined when the row has none. */
  protected abstract textAt(position: number, column: string): string | undefined;

  /** The rows that may have this column. */
  protected positionsWith(_column: string): Iterable<number> {
    return this.content.keys();
  }

  select(selector: Selector): Selection {
    const position = this.positionOf(selector);
    return typeof position === 'number' ? this.selectIn(position, selector) : position;
  }

  async linesOf(selector: Selector): Promise<Lines | null> {
    const position = this.positionOf(selector);
    const lines = typeof position === 'number' ? this.lines[position] : undefined;
    return lines ? { start_line: lines.start_line, end_line: lines.end_line } : null;
  }

  shifted({ row }: Selector, later: Artifact): Selector | null {
    const position = typeof row === 'number' ? laterPosition(this.content, row - 1, later.content) : null;
    return position === null ? null : { row: position + 1 };
  }

  private positionOf({ row }: Selector): number | Miss {
    if (row == null) return { miss: 'is read by rows, and the anchor has no "row"' };
    if (typeof row === 'number') {
      if (row >= 1 && row <= this.content.length) return row - 1;
      return { miss: `has ${counted(this.content.length, 'data row')}, so it has no row ${grouped(row)}` };
    }
    const miss = this.checkColumn(row.column);
    if (miss) return miss;
    const position = this.indexOn(row.column).get(String(row.equals));
    if (position !== undefined && position !== SEVERAL) return position;
    const where = `where ${quote(row.column)} is ${quote(String(row.equals))}`;
    return { miss: position ? `has several rows ${where}, and "row" must select exactly one` : `has no row ${where}` };
  }

  private indexOn(column: string): Map<string, number> {
    return remember(this.indexes, column, () => {
      const index = new Map<string, number>();
      for (const position of this.positionsWith(column)) {
        const text = this.textAt(position, column);
        if (text !== undefined) index.set(text, index.has(text) ? SEVERAL : position);
      }
      return index;
    });
  }
}
