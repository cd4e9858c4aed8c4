// Equal lines have equal hashes. Were they numbered 0, 1, 2, two branches that each add one would give both the same id.

import { sha256 } from '../../../json/canonical.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { definitionAt } from '../syntax.js';
import type { Draft } from './draft.js';

/** A number of up to nine digits, from the result's file and the definition that it is in. */
export async function occurrenceIn(tree: Snapshot, { finding, places: [place] }: Draft): Promise<number> {
  const where = [place?.path ?? finding.file ?? finding.missing_information[0]?.description];
  if (place?.kind === 'code') where.push(...(await definitionAt(tree, place)));
  return Number.parseInt(sha256(JSON.stringify(where)).slice(-7), 16);
}
