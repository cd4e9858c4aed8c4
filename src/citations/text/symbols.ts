// The symbols that citations name. Only `findDefinition` and `followDefinition` can load a parser.
import { once } from '../../collections/memo.js';
import type { Snapshot } from '../../model/snapshot.js';
import { segmentsOf } from '../../syntax/names.js';
import { readCited } from '../cited-file.js';
import type * as bySymbol from './by-symbol.js';
import type * as named from './named-definitions.js';
import { includesName } from './occurrences.js';

/** `refund` of `shop.Billing#refund(int)`; null when there is no word in it. */
export function lastSegment(symbol: string): string | null {
  return (
    segmentsOf(symbol)
      .at(-1)
      ?.replace(/^~|[?!=]$/g, '') ?? null
  );
}

/** Whether the file has the symbol's last segment as a whole name. */
export async function mentionsSymbol(tree: Snapshot, path: string, symbol: string): Promise<boolean> {
  const [file, name] = [await readCited(tree, path), lastSegment(symbol)];
  return name === null || ('text' in file && includesName(file, name));
}

const loaded = once(() => import('./named-definitions.js'));

export const findDefinition: typeof bySymbol.findDefinition = async (...args) =>
  (await import('./by-symbol.js')).findDefinition(...args);

export const followDefinition: typeof named.followDefinition = async (definition, ...rest) =>
  (await mentionsSymbol(definition.from, definition.path, definition.name))
    ? (await loaded()).followDefinition(definition, ...rest)
    : { state: 'holds' };
