// The cells of a Jupyter notebook.

import { repeatsAmong } from '../../collections/groups.js';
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
