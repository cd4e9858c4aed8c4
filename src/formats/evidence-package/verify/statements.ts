// Names the rows that rest on a citation, in the words of their author. In a refused package, those may have any type.
import { groupBy } from '../../../collections/groups.js';
import type { Citation } from '../../../model/citation.js';
import { isObject } from '../../../model/json.js';
import type { Statement } from '../../../model/report.js';
import { counted, listed, quote } from '../../../text/phrases.js';
import { citingRow, dependentsOf, type PackageDoc } from '../citations.js';
import { nameOf, ROW_NOUNS } from '../names.js';
import type { AnyRow } from '../package.js';
import { isFilled } from '../parse/loose.js';

/** Of each section, so that many claims do not crowd out the entities. */
const MAX_NAMED = 5;

export interface Resting {
  /** The first few rows, by name. */
  rows: Statement[];
  count: number;
  /** What those rows state. */
  statements: Statement[];
}

export function namedRow({ data }: PackageDoc, row: AnyRow): Statement {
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
function statementsOf(doc: PackageDoc, row: AnyRow): Statement[] {
  if (row.collection !== 'operations') return [namedRow(doc, row)];
  const { name, behaviour, algorithm } = row.value;
  const stated = Object.entries({ ...(isObject(behaviour) && behaviour), algorithm: algorithm?.name }).flatMap(
    ([aspect, text]) => (typeof text === 'string' && text !== '' ? { kind: `${aspect} of ${quote(name)}`, text } : []),
  );
  return stated.length > 0 ? stated : [namedRow(doc, row)];
}

/** An evidence row that nothing rests on stands for itself. */
export function restingOn(doc: PackageDoc, citation: Citation): Resting {
  const dependents = dependentsOf(doc, citation);
  const all = dependents.length > 0 ? dependents : [citingRow(citation)];
  const first = [...groupBy(all, ({ collection }) => collection).values()].flatMap((some) => some.slice(0, MAX_NAMED));
  return {
    rows: first.map((row) => namedRow(doc, row)),
    count: all.length,
    statements: first.flatMap((row) => statementsOf(doc, row)),
  };
}

/** `The claim "…" and the entity "…" rest on`. */
export function restsOn({ rows, count }: Pick<Resting, 'rows' | 'count'>): string {
  const names = rows.map(({ kind, text }) => `the ${kind} ${quote(text, 200)}`);
  if (count > names.length) names.push(counted(count - names.length, 'more row'));
  return `T${listed(names, 'and', names.length).slice(1)} ${count === 1 ? 'rests' : 'rest'} on`;
}

/** Gives each statement that the base did not have the words of one that is gone, of the same kind. */
export function withEarlierWords(now: readonly Statement[], earlier: readonly Statement[]): Statement[] {
  const isAmong = (others: readonly Statement[], one: Statement): boolean =>
    others.some(({ kind, text }) => kind === one.kind && text === one.text);
  const gone = groupBy(
    earlier.filter((one) => !isAmong(now, one)),
    ({ kind }) => kind,
  );
  return now.map((one) => {
    const before = isAmong(earlier, one) ? undefined : gone.get(one.kind)?.shift()?.text;
    return before === undefined ? one : { ...one, before };
  });
}
