import { once, remember } from '../../collections/memo.js';
import { valueAt } from '../../json/pointer.js';
import type { Unreadable } from '../../model/fate.js';
import { isObject, type Json } from '../../model/json.js';
import type { Artifact, Missed, SelectedValue, Selector } from './artifact.js';
import { JsonValue } from './json-value.js';
import { type ArtifactRow, Rows } from './rows.js';

interface JsonLine extends ArtifactRow {
  text: string;
  /** Null when the line has a fault. */
  json: JsonValue | null;
}

/** A lone CR is white space inside a value, so it ends a row only between two values. */
const CR_BETWEEN_VALUES = /(?<=[}\]])\r+(?=[{[])/;

/** A member's name and its value, when that is a whole string, or a number or a word that something follows. */
const MEMBER = /(?<=[{,]\s{0,99})"([^"\\]*)"\s*:\s*(?:"([^"\\]*)"|([\w.+-]+)(?=\s*[,}]))/g;

export function readJsonLines(text: string): Artifact {
  const rows: JsonLine[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    for (const part of line.includes('\r') ? line.split(CR_BETWEEN_VALUES) : [line]) rows.push(rowOf(part, index + 1));
  }
  return new JsonLines(rows);
}

function rowOf(text: string, line: number): JsonLine {
  const json = JsonValue.parse(text);
  if (json instanceof JsonValue) return { text, json, start_line: line, end_line: line };
  const fault = { kind: 'not-json-lines', line, column: json.position.column, detail: json.fault } as const;
  return { text, json: null, fault, start_line: line, end_line: line };
}

class JsonLines extends Rows<JsonLine> {
  private readonly members = once(() => membersOf(this.rows));

  *values(): Generator<[Selector, Json]> {
    for (const [position, { json }] of this.rows.entries()) {
      for (const [pointer, value] of json?.values() ?? []) yield [{ row: position + 1, pointer }, value];
    }
  }

  protected selectIn(position: number, { column, pointer }: Selector): SelectedValue {
    if (column != null) return { miss: { kind: 'column-in-json-lines', column } };
    const { json } = this.rows[position] as JsonLine;
    const selection = (json as JsonValue).select(pointer ?? '');
    if (!('miss' in selection) || selection.miss.kind !== 'no-value') return selection;
    return { ...selection, miss: { ...selection.miss, row: position + 1 } };
  }

  protected contentOf({ json, text }: JsonLine): Json {
    return json ? json.value : text;
  }

  protected checkColumn(column: string): Missed | Unreadable | null {
    const { names, positions, broken } = this.members();
    if (positions.has(column)) return null;
    const fault = broken.map((position) => this.rows[position]).find((row) => row?.text.includes(column))?.fault;
    if (fault !== undefined) return { unreadable: fault };
    return { miss: { kind: 'no-member', column }, near: { written: column, known: names } };
  }

  protected override positionsWith(column: string): Iterable<number> {
    const { positions, broken } = this.members();
    return [...(positions.get(column) ?? []), ...broken];
  }

  protected textsAt({ json, text }: JsonLine, column: string): string[] | null {
    if (json === null) return textsInBrokenLine(text, column);
    const value = isObject(json.value) ? valueAt(json.value, [column]) : undefined;
    if (value === undefined || typeof value === 'object') return [];
    // Long ids that round to one double are still told apart.
    return [String(typeof value === 'number' ? json.spelledAt([column]) : value)];
  }
}

/** A line such as `{"id": "b", "auc": NaN}` still shows that it is not the row of another id. */
function textsInBrokenLine(line: string, column: string): string[] | null {
  if (!line.includes('{')) return [];
  const shown = [...line.matchAll(MEMBER)].filter(([, name]) => name === column);
  if (shown.length === 0) return null;
  return [...new Set(shown.flatMap(([, , string, word = '']) => string ?? [word, String(Number(word))]))];
}

/** The positions of the rows that have each member, and of those that do not parse. */
function membersOf(rows: readonly JsonLine[]) {
  const positions = new Map<string, number[]>();
  const broken: number[] = [];
  for (const [position, { json }] of rows.entries()) {
    if (json === null) broken.push(position);
    else if (isObject(json.value)) for (const name in json.value) remember(positions, name, () => []).push(position);
  }
  return { names: [...positions.keys()], positions, broken };
}
