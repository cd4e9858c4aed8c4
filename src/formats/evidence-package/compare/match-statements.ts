// Matches claims and unknowns, which a rescan rewords.
import type { Matching } from '../../../compare/match.js';
import { groupBy } from '../group-by.js';
import { nameOf } from '../names.js';
import { type AnyRow, evidenceKeysOf, NO_ROW, rowsOf } from '../package.js';
import { type Citation, citationIdentity, citationsByKey, packagePath } from '../verify/citations.js';
import type { CodeDrift } from './drift.js';
import { matchFurther } from './match-keyed.js';
import { type KeyedBy, matchByKey, withKey } from './match-rows.js';
import type { Version } from './version.js';

type Statement = KeyedBy<'claims' | 'unknowns'>;

/** Past this many citations of one file about one subject, only equal evidence pairs, which keeps it linear. */
const MOST_TRIED_FOR_OVERLAP = 200;

export function matchStatements(
  base: Version,
  head: Version,
  section: 'claims' | 'unknowns',
  drift: CodeDrift | null,
): Matching<AnyRow> {
  const subjectOf = ({ value }: AnyRow<typeof section>, version: Version): number =>
    value.subject == null ? NO_ROW : version.id(value.subject);
  const subject = (row: Statement): number => subjectOf(row, row.version);
  const keyed = (version: Version): Statement[] =>
    rowsOf(version.data, section).map((row) =>
      withKey(row, version, `${subjectOf(row, version)}\0${nameOf(version.data, row)}`),
    );

  /** With paths as the head writes them. */
  function citations(row: Statement): Citation[] {
    return citationsByKey(row.version.doc, evidenceKeysOf(row)).map((citation) => {
      const path = packagePath(row.version.doc, citation.path) ?? citation.path;
      return { ...citation, path: drift && row.version === base ? drift.carried(path) : path };
    });
  }
  function subjectAndEvidence(row: Statement): string | null {
    const cited = [...new Set(citations(row).map(citationIdentity))].sort();
    return cited.length === 0 ? null : `${subject(row)}\0${cited.join('\0')}`;
  }

  const worded = matchByKey(keyed(base), keyed(head), 'wording');
  const equallyCited = matchFurther(worded, [{ name: 'evidence', key: subjectAndEvidence }]);
  const partners = soleOverlaps(equallyCited, (row) =>
    citations(row).map((citation) => ({ row, citation, file: `${subject(row)}\0${citation.path}` })),
  );
  return matchFurther(equallyCited, [
    { name: 'evidence', key: (row) => (row.version === base ? row.index : partners.get(row)?.index) },
    { name: 'subject', key: subject },
  ]);
}

interface Citing {
  row: Statement;
  citation: Citation;
  /** The subject and the path. */
  file: string;
}

/** For each leftover of the head whose evidence overlaps that of exactly one of the base's: that one. */
function soleOverlaps(
  { onlyBase, onlyHead }: Matching<Statement>,
  citing: (row: Statement) => Citing[],
): Map<Statement, Statement> {
  const byFile = groupBy(onlyBase.flatMap(citing), ({ file }) => file);
  const partners = new Map<Statement, Statement>();
  for (const row of onlyHead) {
    const overlapping = citing(row).flatMap(({ citation, file }) => {
      const others = byFile.get(file) ?? [];
      return others.length > MOST_TRIED_FOR_OVERLAP ? [] : others.filter((other) => overlap(citation, other.citation));
    });
    const [first] = overlapping;
    if (first && overlapping.every((other) => other.row === first.row)) partners.set(row, first.row);
  }
  return partners;
}

/** Of two citations of one file. */
function overlap(a: Citation, b: Citation): boolean {
  if (a.symbol !== null && a.symbol === b.symbol) return true;
  if (a.span && b.span) return a.span.start <= b.span.end && b.span.start <= a.span.end;
  const isWholeFile = ({ span, symbol }: Citation): boolean => span === null && symbol === null;
  return isWholeFile(a) || isWholeFile(b);
}
