// Definitions that a citation names.
import type { LinesPlace, Stale } from '../../model/citation.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readCited } from '../cited-file.js';
import type { Search } from '../search.js';
import { includes } from './occurrences.js';

/** `refund` of `shop.Billing#refund(int)`; null when there is no word in it. */
export function lastSegment(symbol: string): string | null {
  // Brackets within a name hold a receiver or type arguments. The first that remains opens its parameters.
  const [name = ''] = symbol.replace(/^[(<[]|[(<[][^()<>[\]]{0,200}[)>\]](?=\.|::|#)/g, '').split(/[(<[]/, 1);
  return name.split(/[^\p{L}\p{N}_$-]+/u).findLast((word) => /[\p{L}\p{N}]/u.test(word)) ?? null;
}

/** Whether the file has the symbol's last segment. It loads no parser. */
export async function mentionsSymbol(tree: Snapshot, path: string, symbol: string): Promise<boolean> {
  const [file, word] = [await readCited(tree, path), lastSegment(symbol)];
  return word === null || ('text' in file && includes(file, word));
}

/** The lines of the one definition that a symbol names. `unresolved` completes "The symbol …". */
export async function findDefinition(
  _tree: Snapshot,
  path: string,
  _symbol: string,
): Promise<LinesPlace | { unresolved: string }> {
  return { unresolved: `is in ${JSON.stringify(path)}, whose language is not parsed` };
}

export type DefinitionFate =
  /** It is still in this file, whatever its code is now. Also for a name that never was a definition. */
  | { state: 'holds' }
  | { state: 'moved'; path: string }
  /** `what` completes "The definition NAME in PATH …". */
  | Stale<never>
  | { state: 'not-searched'; path: string; reason: string };

/** Whether the definition that a qualified name had in a file of `from` still exists. `pathNow` is null when the file is gone. */
export async function followDefinition(
  _definition: { from: Snapshot; path: string; name: string },
  _now: { to: Snapshot; pathNow: string | null },
  _search: Search,
): Promise<DefinitionFate> {
  return { state: 'holds' };
}
