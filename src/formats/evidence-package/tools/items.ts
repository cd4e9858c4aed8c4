// The rows of a package that can cite, for `show`, `impact` and `accept`.
import type { Item } from '../../../model/citation.js';
import { citationsByKey, dependentsOf, type PackageDoc } from '../citations.js';
import { identitiesOf, nameOf, ROW_NOUNS } from '../names.js';
import { type AnyRow, evidenceKeysOf, type KeyedRow, operationsOf, pointerOf, rowsOf } from '../package.js';
import { standardWord } from '../spelling.js';

const UNKEYED = ['structure', 'relations', 'data_flows', 'mappings', 'unknowns'] as const;

const namesOf = (row: KeyedRow | undefined): string[] => (row ? [row.value.key, ...identitiesOf(row)] : []);

/** Keyed rows, then claims, then the other rows that cite, and last the evidence rows themselves. */
export async function items(doc: PackageDoc): Promise<Item[]> {
  const { data } = doc;
  const item = (row: AnyRow, more: Partial<Item>): Item => ({
    kind: ROW_NOUNS[row.collection] ?? row.collection,
    id: null,
    title: nameOf(data, row),
    details: {},
    names: [],
    isListed: false,
    citations: citationsByKey(doc, [...new Set(evidenceKeysOf(row))]).map(({ pointer }) => pointer),
    ...more,
  });

  const keyed = data.keyed.map((row) => {
    const names = namesOf(row);
    const own = item(row, { id: row.value.key, names });
    if (names.length > 1) own.details = { identity: names.slice(1).join(', ') };
    if (row.path !== null) own.citations.unshift(`${pointerOf(row)}/repository_path`);
    return own;
  });
  const claims = rowsOf(data, 'claims').map((row) => {
    const subject = data.rowWithKey(row.value.subject);
    const details = { about: subject?.value.name ?? '', perspective: standardWord(row.value.perspective) };
    return item(row, { details, names: [...namesOf(subject), ...evidenceKeysOf(row)], isListed: true });
  });
  const operations = data.keyed.flatMap(operationsOf).map((row) => item(row, { names: namesOf(row.parent) }));
  const others = UNKEYED.flatMap((section): AnyRow[] => rowsOf(data, section)).map((row) => item(row, {}));
  const claimed = new Set(rowsOf(data, 'claims').flatMap(evidenceKeysOf));
  const evidence = rowsOf(data, 'evidence').map((row) => {
    const { key, summary } = row.value;
    return item(row, {
      id: key,
      title: summary,
      names: [key],
      isListed: !claimed.has(key),
      takesReview: true,
      citations: [pointerOf(row)],
    });
  });
  return [keyed, claims, operations, others, evidence].flat();
}

export function claimsOn(doc: PackageDoc, key: string): { pointer: string; text: string }[] {
  return citationsByKey(doc, [key])
    .flatMap((citation) => dependentsOf(doc, citation))
    .flatMap((row) =>
      row.collection === 'claims' ? { pointer: `${pointerOf(row)}/statement`, text: row.value.statement } : [],
    );
}
