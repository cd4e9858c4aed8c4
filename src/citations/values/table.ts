// CSV and TSV. This file loads the parser, so it is imported only when an anchor cites a table.

import { rememberedWeakly } from '../../collections/memo.js';
import type { Unreadable } from '../../model/fate.js';
import type { Json } from '../../model/json.js';
import type { Artifact, Missed, SelectedValue, Selector } from './artifact.js';
import { Rows } from './rows.js';
import { matchesOf } from './selector.js';
import { looseName } from './table-layout.js';
import { readRecords, type TableLayout, type TableRecord } from './table-records.js';

export { detectLayouts, rivalLayout } from './table-layout.js';

export function readTable(text: string, layout: TableLayout): Artifact | Unreadable | Missed {
  const records = readRecords(text, layout);
  const [header] = records;
  if (header === undefined) return { miss: { kind: 'no-header', line: layout.header_row } };
  if (header.fault !== undefined) return { unreadable: header.fault };
  return new Table(header.cells, records.slice(1), layout.delimiter);
}

export class Table extends Rows<TableRecord> {
  /** Null for a name that several columns have. */
  private readonly columns = new Map<string, number | null>();
  private readonly possibleCellsOf = rememberedWeakly(({ written = '' }: TableRecord) => {
    const pieces = written.split(/[\n\r]/).flatMap((line) => line.split(this.delimiter));
    return [...new Set([...pieces.flatMap(withAndWithoutQuotes), ...written.split('"')])];
  });

  constructor(
    private readonly names: readonly string[],
    records: readonly TableRecord[],
    private readonly delimiter: string,
  ) {
    super(records);
    for (const [index, name] of names.entries()) this.columns.set(name, this.columns.has(name) ? null : index);
  }

  *values(): Generator<[Selector, Json]> {
    for (const [position, { cells, fault }] of this.rows.entries()) {
      if (fault !== undefined) continue;
      const row = position + 1;
      const whole = this.selectIn(position, {});
      if ('value' in whole) yield [{ row }, whole.value];
      for (const [index, cell] of cells.entries()) {
        const column = this.names[index];
        if (column !== undefined && this.columns.get(column) === index) yield [{ row, column }, cell];
      }
    }
  }

  /** Whether the row has text beyond the last column, as when a decimal comma was taken for a delimiter. */
  overflows({ row }: Selector): boolean {
    const position = this.positionOf(row);
    return typeof position === 'number' && !!this.rows[position]?.cells.slice(this.names.length).some(Boolean);
  }

  /** The selector with the names and values that a person typed, as the file spells them: ` AUC` for `auc`. */
  respelled({ row, column, ...rest }: Selector): Selector {
    const nameOf = (typed: string): string => spelling(typed, this.names, looseName);
    const matches = matchesOf(row).map((match) => {
      const name = nameOf(match.column);
      const cells = this.rows.flatMap((record) => this.cellAt(record, name) ?? []);
      return { column: name, equals: spelling(String(match.equals), cells, looseCell) };
    });
    return {
      row: Array.isArray(row) ? matches : (matches[0] ?? row),
      ...(column != null && { column: nameOf(column) }),
      ...rest,
    };
  }

  protected selectIn(position: number, { column, pointer }: Selector): SelectedValue {
    if (pointer != null) return { miss: { kind: 'needs-column' } };
    const record = this.rows[position] as TableRecord;
    const ragged = {
      kind: 'ragged',
      row: position + 1,
      cells: record.cells.length,
      columns: this.names.length,
    } as const;
    if (column != null) {
      const value = this.cellAt(record, column);
      if (value !== undefined) return { value };
      return this.checkColumn(column) ?? { miss: { ...ragged, column } };
    }
    if (this.columns.size < this.names.length) return { miss: { kind: 'repeated-columns' } };
    if (record.cells.length !== this.names.length) return { miss: ragged };
    return { value: this.contentOf(record) };
  }

  protected contentOf({ cells, written }: TableRecord): Json {
    // Unlike assignment, this makes `__proto__` an ordinary member.
    return written ?? Object.fromEntries(this.names.slice(0, cells.length).map((name, at) => [name, cells[at] ?? '']));
  }

  protected checkColumn(column: string): Missed | Unreadable | null {
    const index = this.columns.get(column);
    if (index === null) return { miss: { kind: 'several-columns', column } };
    if (index !== undefined) return null;
    if (/\P{ASCII}/u.test(column) && this.names.some((name) => !name.isWellFormed())) {
      return { unreadable: { kind: 'raw-column-names' } };
    }
    return { miss: { kind: 'no-column', column }, near: { written: column, known: this.names } };
  }

  protected textsAt(record: TableRecord, column: string): string[] {
    if (record.fault !== undefined && record.cells.length !== this.names.length) return this.possibleCellsOf(record);
    const cell = this.cellAt(record, column);
    if (cell === undefined) return [];
    return record.fault === undefined ? [cell] : [...new Set(withAndWithoutQuotes(cell))];
  }

  private cellAt({ cells }: TableRecord, column: string): string | undefined {
    return cells[this.columns.get(column) ?? -1];
  }
}

const withAndWithoutQuotes = (cell: string): string[] => [cell, cell.replaceAll('"', '').trim()];

/** Pandas writes 2 as `2.0` in a column that has a gap. */
const looseCell = (cell: string): string =>
  cell
    .trim()
    .normalize()
    .replace(/^(-?\d+)\.0+$/, '$1');

/** The one known text that is loosely equal to the typed one; else the typed one. */
function spelling(typed: string, known: readonly string[], loosely: (text: string) => string): string {
  if (known.includes(typed)) return typed;
  const wanted = loosely(typed);
  const [first, second] = new Set(known.filter((text) => loosely(text) === wanted));
  return second === undefined ? (first ?? typed) : typed;
}
