// Names the rows that rest on a citation.
import type { Resting } from '../../../citations/words/entry.js';
import { groupBy } from '../../../collections/groups.js';
import type { Citation } from '../../../model/citation.js';
import type { Statement } from '../../../model/report.js';
import { counted, listed, quote } from '../../../text/phrases.js';
import { type PackageDoc, rowsOn } from '../citations.js';
import { namedRow, statementsOf } from '../statements.js';

/** Of each section, so that many claims do not crowd out the entities. */
const MAX_NAMED = 5;

export function restingOn(doc: PackageDoc, citation: Citation): { resting: Resting; statements: Statement[] } {
  const all = rowsOn(doc, citation);
  const first = [...groupBy(all, ({ collection }) => collection).values()].flatMap((some) => some.slice(0, MAX_NAMED));
  return {
    resting: nameOfRows(
      first.map((row) => namedRow(doc.data, row)),
      all.length,
    ),
    statements: first.flatMap((row) => statementsOf(doc.data, row)),
  };
}

/** `rows` are the first few of `count`. */
export function nameOfRows(rows: readonly Statement[], count: number): Resting {
  const names = rows.map(({ kind, text }, index) => `${index === 0 ? 'The' : 'the'} ${kind} ${quote(text, 200)}`);
  if (count > names.length) names.push(counted(count - names.length, 'more row'));
  return { name: listed(names, 'and', names.length), count };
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
