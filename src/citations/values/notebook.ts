// The cells of a Jupyter notebook.

import { repeatsAmong } from '../../collections/groups.js';
import { sameJson } from '../../json/equal.js';
import type { ValuePlace } from '../../model/fate.js';
import { isObject, type Json, type JsonObject } from '../../model/json.js';

export function areCells(list: readonly Json[]): list is JsonObject[] {
  return list.length > 0 && list.every((cell) => isObject(cell) && typeof cell.cell_type === 'string');
}

/** A source is saved as one string or as a list of lines. */
export const sourceOf = ({ source }: JsonObject): string => [source].flat().join('');

/**
 * The index of each id in the later version. It is empty where ids tell nothing: nbstripout numbers the cells
 * again on each save, and converters make up new ids.
 */
export function cellsById(before: readonly JsonObject[], after: readonly JsonObject[]): Map<Json | undefined, number> {
  const ids = new Map(after.flatMap(({ id }, index) => (typeof id === 'string' ? [[id as Json, index] as const] : [])));
  const isNumbered = (cells: readonly JsonObject[]): boolean => cells.every(({ id }, index) => id === String(index));
  const repeatsAnId = (cells: readonly JsonObject[]): boolean =>
    repeatsAmong(cells, ({ id }) => (id == null ? undefined : JSON.stringify(id))).length > 0;
  const tellNothing =
    (isNumbered(before) && isNumbered(after)) ||
    repeatsAnId(before) ||
    repeatsAnId(after) ||
    !before.some(({ id }) => ids.has(id ?? null));
  return tellNothing ? new Map() : ids;
}

export const linesOfText = (text: string): string[] => text.split(/(?<=\n)/);

const TEXT_LINE = /^\/cells\/\d+\/(?:source|outputs\/\d+\/(?:text|data\/[^/]+))\/\d+$/;

/** The value with each list of lines as one string. */
function withTextsJoined(value: Json): Json {
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, withTextsJoined(member)]));
  if (!Array.isArray(value)) return value;
  const isLine = (line: Json, at: number): boolean =>
    typeof line === 'string' && (line.endsWith('\n') || at === value.length - 1);
  return value.every(isLine) ? value.join('') : value.map(withTextsJoined);
}

/** A text is saved as one string or as a list of lines, and its last line gains a line end when another is added. */
export function isSameInNotebook(old: ValuePlace, now: ValuePlace, was: Json, is: Json): boolean {
  if (!TEXT_LINE.test(old.pointer ?? '')) {
    const isNotebook = /\.ipynb$/i.test(old.path) || /^\/cells\/\d+\/(?:source|outputs)/.test(old.pointer ?? '');
    return isNotebook && sameJson(withTextsJoined(was), withTextsJoined(is));
  }
  if (typeof was !== 'string' || typeof is !== 'string') return false;
  const lines = TEXT_LINE.test(now.pointer ?? '') ? [is] : linesOfText(is);
  return lines.some((line) => line.replace(/\n$/, '') === was.replace(/\n$/, ''));
}
