import type { Miss, Unreadable, ValuePlace } from '../../model/fate.js';
import type { Json } from '../../model/json.js';
import type { Cited } from '../../model/report.js';
import type { DiffLines } from '../line-diff.js';

export type Selector = Pick<ValuePlace, 'pointer' | 'row' | 'column'>;

export type Lines = Omit<Cited, 'path'>;

export interface Missed {
  miss: Miss;
  /** Names that the author may have meant, where one that was written is not there. */
  near?: { written: string; known: Iterable<string> };
}

export type SelectedValue = { value: Json } | Missed | Unreadable;

/** A cited JSON, JSON Lines or table file, parsed once for all the anchors that cite it. */
export interface Artifact {
  /** The JSON value, or the list of rows. */
  content(): Json;
  select(selector: Selector): SelectedValue;
  /** Where the selected value is, or else what is nearest to it; null when nothing is. */
  linesOf(selector: Selector): Promise<Lines | null>;
  /** Every value that an anchor could select. */
  values(): Iterable<[Selector, Json]>;
  /** Selects what stands for this selector's value in a later version, edited or not; null when nothing does. */
  follow(selector: Selector, later: Artifact, diff: DiffLines): Promise<Selector | null>;
}
