import type { ValuePlace } from '../../model/citation.js';
import type { Json } from '../../model/json.js';
import type { Cited } from '../../model/report.js';

export type Selector = Pick<ValuePlace, 'pointer' | 'row' | 'column'>;

export type Lines = Omit<Cited, 'path'>;

export interface Miss {
  /** Completes "The file …". */
  miss: string;
  /** Names that the author may have meant, where one that was written is not there. */
  near?: { written: string; known: Iterable<string> };
}

export interface Unreadable {
  /** Completes "The file …", with the remedy. */
  unreadable: string;
}

export type Selection = { value: Json } | Miss | Unreadable;

/** A cited JSON, JSON Lines or table file, parsed once for all the anchors that cite it. */
export interface Artifact {
  /** The JSON value, or the list of rows. */
  readonly content: Json;
  select(selector: Selector): Selection;
  /** Where the selected value is, or else what is nearest to it; null when nothing is. */
  linesOf(selector: Selector): Promise<Lines | null>;
  /** Every value that an anchor could select. */
  values(): Iterable<[Selector, Json]>;
  /** What to change in the selector for a later version, when its row or item is intact at another position. */
  shifted(selector: Selector, later: Artifact): Selector | null;
}

/** The columns that a table must have for this selector. */
export function columnsOf({ row, column }: Selector): string[] {
  return [column, typeof row === 'object' ? row?.column : null].filter((name) => name != null);
}
