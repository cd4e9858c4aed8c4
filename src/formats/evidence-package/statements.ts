// What a row states, in the words of its author. In a refused package, those may have any type.
import { isObject } from '../../model/json.js';
import type { Statement } from '../../model/report.js';
import { quote } from '../../text/phrases.js';
import { nameOf, ROW_NOUNS } from './names.js';
import type { AnyRow, EvidencePackage } from './package.js';
import { isFilled } from './parse/loose.js';

export function namedRow(data: EvidencePackage, row: AnyRow): Statement {
  if (row.collection === 'evidence') {
    const { key, summary } = row.value;
    return isFilled(summary) ? { kind: 'evidence summary', text: summary } : { kind: 'evidence', text: key };
  }
  return {
    kind: row.collection === 'structure' ? 'placing of' : (ROW_NOUNS[row.collection] ?? ''),
    text: nameOf(data, row),
  };
}

/** An operation's name asserts nothing, so its behaviours and its algorithm stand for it. */
export function statementsOf(data: EvidencePackage, row: AnyRow): Statement[] {
  if (row.collection !== 'operations') return [namedRow(data, row)];
  const { name, behaviour, algorithm } = row.value;
  const stated = Object.entries({ ...(isObject(behaviour) && behaviour), algorithm: algorithm?.name }).flatMap(
    ([aspect, text]) => (typeof text === 'string' && text !== '' ? { kind: `${aspect} of ${quote(name)}`, text } : []),
  );
  return stated.length > 0 ? stated : [namedRow(data, row)];
}
