import { once, remember } from '../../collections/memo.js';
import { pointerTo, valueAt } from '../../json/pointer.js';
import { isObject, type Json } from '../../model/json.js';
import { grouped, quote } from '../../text/phrases.js';
import type { Artifact, Lines, Miss, Selection, Selector, Unreadable } from './artifact.js';
import { JsonValue } from './json-value.js';
import { Rows } from './rows.js';

export function readJsonLines(text: string): Artifact | Unreadable {
  const rows: JsonValue[] = [];
  const lines: Lines[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    const row = JsonValue.parse(line);
    if (!(row instanceof JsonValue)) {
      return {
        unreadable: `is not JSON Lines: line ${index + 1} is not one JSON value (column ${row.position.column}). ${row.fault} Or cite its lines with a code anchor`,
      };
    }
    rows.push(row);
    lines.push({ start_line: index + 1, end_line: index + 1 });
  }
  return new JsonLines(rows, lines);
}

class JsonLines extends Rows {
  private readonly members = once(() => membersOf(this.content));

  constructor(
    private readonly rows: readonly JsonValue[],
    lines: readonly Lines[],
  ) {
    super(
      rows.map((row) => row.value),
      lines,
    );
  }

  *values(): Generator<[Selector, Json]> {
    for (const [position, row] of this.rows.entries()) {
      for (const [pointer, value] of row.values()) yield [{ row: position + 1, pointer }, value];
    }
  }

  protected selectIn(position: number, { column, pointer }: Selector): Selection {
    if (column != null) {
      return { miss: `is JSON Lines, which takes no "column": write "pointer": ${quote(pointerTo('', column))}` };
    }
    const selection = (this.rows[position] as JsonValue).select(pointer ?? '');
    return 'miss' in selection ? { ...selection, miss: `${selection.miss} (row ${grouped(position + 1)})` } : selection;
  }

  protected checkColumn(column: string): Miss | null {
    const { names, positions } = this.members();
    if (positions.has(column)) return null;
    return { miss: `has no line with the member ${quote(column)}`, near: { written: column, known: names } };
  }

  protected override positionsWith(column: string): Iterable<number> {
    return this.members().positions.get(column) ?? [];
  }

  protected textAt(position: number, column: string): string | undefined {
    const row = this.rows[position] as JsonValue;
    const value = isObject(row.value) ? valueAt(row.value, [column]) : undefined;
    if (value === undefined || typeof value === 'object') return undefined;
    // Long ids that round to one double are still told apart.
    return String(typeof value === 'number' ? row.spelledAt([column]) : value);
  }
}

/** Each member's name, and the rows that have it. */
function membersOf(rows: readonly Json[]): { names: string[]; positions: Map<string, number[]> } {
  const positions = new Map<string, number[]>();
  for (const [position, row] of rows.entries()) {
    if (isObject(row)) for (const name in row) remember(positions, name, () => []).push(position);
  }
  return { names: [...positions.keys()], positions };
}
