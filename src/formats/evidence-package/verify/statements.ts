// Names the rows that rest on a citation, in the words of their author.
import { groupBy } from '../../../collections/groups.js';
import type { Citation } from '../../../model/citation.js';
import type { Statement } from '../../../model/report.js';
import { counted, listed, quote } from '../../../text/phrases.js';
import { citingRow, dependentsOf, type PackageDoc } from '../citations.js';
import { nameOf, ROW_NOUNS } from '../names.js';
import type { AnyRow } from '../package.js';

/** Of each section, so that many claims do not crowd out the entities. */
const MAX_NAMED = 5;

export interface Resting {
  /** The first few. */
  statements: Statement[];
  count: number;
}

/** An operation's name asserts nothing, so its behaviours and its algorithm stand for it. */
export function statementsOf({ data }: PackageDoc, row: AnyRow): Statement[] {
  if (row.collection === 'evidence') return [{ kind: 'evidence summary', text: row.value.summary }];
  if (row.collection === 'operations') {
    const { name, behaviour, algorithm } = row.value;
    const stated = Object.entries({ ...behaviour, algorithm: algorithm?.name }).flatMap(([aspect, text]) =>
      typeof text === 'string' && text !== '' ? { kind: `${aspect} of ${quote(name)}`, text } : [],
    );
    if (stated.length > 0) return stated;
  }
  const kind = row.collection === 'structure' ? 'placing of' : (ROW_NOUNS[row.collection] ?? '');
  return [{ kind, text: nameOf(data, row) }];
}

/** An evidence row that nothing rests on stands for itself. */
export function restingOn(doc: PackageDoc, citation: Citation): Resting {
  const dependents = dependentsOf(doc, citation);
  const rows = dependents.length > 0 ? dependents : [citingRow(citation)];
  const named = [...groupBy(rows, ({ collection }) => collection).values()].flatMap((some) => some.slice(0, MAX_NAMED));
  const statements = named.flatMap((row) => statementsOf(doc, row));
  return { statements, count: statements.length + rows.length - named.length };
}

/** `The claim "…" and the entity "…" rest on`. */
export function restsOn({ statements, count }: Resting): string {
  const names = statements.map(({ kind, text }) => `the ${kind}${kind.endsWith('"') ? ',' : ''} ${quote(text, 200)}`);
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
