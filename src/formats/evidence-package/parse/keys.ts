import { mapKey } from '../../../collections/groups.js';
import { isObject, itemsOf, type JsonObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import { quote } from '../../../text/phrases.js';
import { KEYED_SECTIONS, type KeyedRow, type KeyedSection, type Keys, pointerOf, type Section } from '../package.js';
import { present, standardPath, standardWord } from '../spelling.js';
import { eachObject, isFilled } from './loose.js';

/** Mistakes in the declarations, which would otherwise show again at every reference. */
export interface KeyMistakes {
  repeated: Set<string>;
  /** How many rows of a section have no usable key; infinite when the section itself is unusable. */
  keyless: Map<Section, number>;
}

export function declareKeys(document: JsonObject): { keys: Keys; mistakes: KeyMistakes; problems: Problem[] } {
  const keyed: KeyedRow[] = [];
  const rows = new Map<string | bigint, KeyedRow>();
  const rowWithKey = (key: string): KeyedRow | undefined => rows.get(mapKey(key));
  const evidenceByKey = new Map<string, number>();
  const repeated = new Set<string>();
  const problems: Problem[] = [];

  for (const section of KEYED_SECTIONS) {
    eachObject(document[section], (value, index) => {
      const row = keyedRow(section, index, value, keyed.length);
      keyed.push(row);
      if (!isFilled(value.key)) return;
      const first = rowWithKey(value.key);
      if (first === undefined) {
        rows.set(mapKey(value.key), row);
        return;
      }
      repeated.add(value.key);
      problems.push(repeatedKey(value.key, pointerOf(row), `${first.collection}[${first.index}]`));
    });
  }
  eachObject(document.evidence, ({ key }, index) => {
    if (!isFilled(key)) return;
    const first = evidenceByKey.get(key);
    if (first === undefined) evidenceByKey.set(key, index);
    else problems.push(repeatedKey(key, `/evidence/${index}`, `evidence[${first}]`));
  });

  const sections = [...KEYED_SECTIONS, 'evidence' as const];
  const keyless = new Map(sections.map((section) => [section, countKeyless(document, section)]));
  return { keys: { keyed, rowWithKey, evidenceByKey }, mistakes: { repeated, keyless }, problems };
}

/** `value` has its section's type once the shape has passed. Until then, only the other members are relied on. */
function keyedRow(collection: KeyedSection, index: number, value: JsonObject, id: number): KeyedRow {
  const path = present(value.repository_path);
  return {
    collection,
    index,
    value,
    id,
    type: collection === 'entities' && typeof value.type === 'string' ? standardWord(value.type) : '',
    externalId: present(value.external_id),
    qualifiedName: present(value.fully_qualified_name),
    path: path === null ? null : standardPath(path),
    untracked: false,
  } as KeyedRow;
}

function countKeyless(document: JsonObject, section: Section): number {
  const rows = document[section];
  if (!Array.isArray(rows) && (rows != null || section === 'entities')) return Number.POSITIVE_INFINITY;
  let count = 0;
  for (const row of itemsOf(rows)) if (!isObject(row) || !isFilled(row.key)) count++;
  return count;
}

function repeatedKey(key: string, row: string, first: string): Problem {
  return {
    rule: 'reference/duplicate',
    message: `The key ${quote(key)} is already declared by ${first}; a key names one row. Give this row another key, or remove it.`,
    pointer: `${row}/key`,
  };
}
