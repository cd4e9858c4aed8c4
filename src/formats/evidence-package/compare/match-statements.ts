// Matches claims and unknowns, which a rescan rewords.

import { linesOverlap, positionKey } from '../../../citations/place.js';
import { groupBy } from '../../../collections/groups.js';
import type { Matching } from '../../../compare/match.js';
import type { Citation } from '../../../model/citation.js';
import { citationsByKey, packagePath } from '../citations.js';
import { nameOf } from '../names.js';
import { type AnyRow, evidenceKeysOf, NO_ROW, rowsOf } from '../package.js';
import type { CodeDrift } from './drift.js';
import { matchFurther } from './match-keyed.js';
import { type KeyedBy, matchByKey, withKey } from './match-rows.js';
import type { PackageSide } from './package-side.js';

type Statement = KeyedBy<'claims' | 'unknowns'>;

/** A statement's citations, each under a key for the statement's subject and the cited file. */
type RowCitations = { row: Statement; citation: Citation; file: string }[];

/** Past this many citations of one file about one subject, only equal evidence pairs, which keeps it linear. */
const MAX_TRIED_FOR_OVERLAP = 200;

export async function matchStatements(
  base: PackageSide,
  head: PackageSide,
  section: 'claims' | 'unknowns',
  drift: CodeDrift | null,
): Promise<Matching<AnyRow>> {
  const subjectOf = ({ value }: AnyRow<typeof section>, side: PackageSide): number =>
    value.subject == null ? NO_ROW : side.id(value.subject);
  const subject = (row: Statement): number => subjectOf(row, row.side);
  const keyed = (side: PackageSide): Statement[] =>
    rowsOf(side.data, section).map((row) => withKey(row, side, `${subjectOf(row, side)}\0${nameOf(side.data, row)}`));

  function asWritten(row: Statement): RowCitations {
    return citationsByKey(row.side.doc, evidenceKeysOf(row)).map((citation) => {
      const path = packagePath(row.side.doc, citation.target.path) ?? citation.target.path;
      return { row, citation, file: `${subject(row)}\0${drift?.carried(path) ?? path}` };
    });
  }

  let matching = matchByKey(keyed(base), keyed(head), 'wording');
  // Each scan numbers the lines of its own revision, so they are first compared where they are now.
  if (drift) matching = matchByEvidence(matching, await followedToHead(matching, asWritten, drift));
  matching = matchByEvidence(matching, asWritten);
  if (section === 'claims') matching = matchByEvidenceKey(matching, subject);
  return matchFurther(matching, [{ name: 'subject', key: subject }]);
}

/** Evidence keys are tried last: an edit of a package keeps them, but a rescan may give `e1` to other code. */
function matchByEvidenceKey(matching: Matching<Statement>, subject: (row: Statement) => number): Matching<Statement> {
  const name = 'evidence key';
  const keysOf = (row: Statement): string[] => evidenceKeysOf(row).map((key) => `${subject(row)}\0${key}`);
  const all = (row: Statement): string | null => keysOf(row).sort().join('\0') || null;
  // Of two claims on one row, "A redirect is a 302" is the one that became "A redirect is a 303".
  const withWords = (row: Statement) => all(row)?.concat(nameOf(row.side.data, row).replace(/\d+/g, ''));
  const matched = matchFurther(matching, [
    { name, key: withWords },
    { name, key: all },
  ]);
  const [before, after] = [matched.onlyBase, matched.onlyHead].map((rows) => new Set(rows.flatMap(keysOf)));
  const firstShared = (row: Statement) =>
    keysOf(row)
      .sort()
      .find((key) => before?.has(key) && after?.has(key));
  return matchFurther(matched, [{ name, key: firstShared }]);
}

async function followedToHead(
  { onlyBase, onlyHead }: Matching<Statement>,
  asWritten: (row: Statement) => RowCitations,
  drift: CodeDrift,
): Promise<(row: Statement) => RowCitations> {
  const [before, after] = [onlyBase.flatMap(asWritten), onlyHead.flatMap(asWritten)];
  const [filesBefore, filesAfter] = [before, after].map((citing) => new Set(citing.map(({ file }) => file)));
  const shared = before.concat(after).filter(({ file }) => filesBefore?.has(file) && filesAfter?.has(file));
  const followed = await Promise.all(
    shared.map(async (one) => ({ ...one, citation: await drift.placeAtHead(one.citation) })),
  );
  const byRow = groupBy(followed, ({ row }) => row);
  return (row) => byRow.get(row) ?? [];
}

/** The same places pair first, then the same lines in part, then a shared symbol or file. */
function matchByEvidence(matching: Matching<Statement>, citing: (row: Statement) => RowCitations): Matching<Statement> {
  function places(row: Statement): string | null {
    const cited = citing(row).map(
      ({ file, citation }) =>
        `${file}\0${citation.symbol ?? (citation.target.kind === 'code' ? positionKey(citation.target) : '')}`,
    );
    return [...new Set(cited)].sort().join('\0') || null;
  }
  let matched = matchFurther(matching, [{ name: 'evidence', key: places }]);
  for (const overlap of [shareLines, shareSymbolOrFile]) {
    const partners = soleOverlaps(matched, citing, overlap);
    const ofBase = new Set(partners.values());
    const key = (row: Statement): number | undefined => (ofBase.has(row) ? row : partners.get(row))?.index;
    matched = matchFurther(matched, [{ name: 'evidence', key }]);
  }
  return matched;
}

/** Maps each unmatched head statement to the base statement whose evidence it overlaps, if there is exactly one. */
function soleOverlaps(
  { onlyBase, onlyHead }: Matching<Statement>,
  citing: (row: Statement) => RowCitations,
  overlap: (a: Citation, b: Citation) => boolean,
): Map<Statement, Statement> {
  const partners = new Map<Statement, Statement>();
  if (onlyBase.length === 0) return partners;
  const byFile = groupBy(onlyBase.flatMap(citing), ({ file }) => file);
  for (const row of onlyHead) {
    const overlapping = citing(row).flatMap(({ citation, file }) => {
      const others = byFile.get(file) ?? [];
      return others.length > MAX_TRIED_FOR_OVERLAP ? [] : others.filter((other) => overlap(citation, other.citation));
    });
    const [first] = overlapping;
    if (first && overlapping.every((other) => other.row === first.row)) partners.set(row, first.row);
  }
  return partners;
}

function shareLines({ target: a }: Citation, { target: b }: Citation): boolean {
  return a.kind === 'code' && b.kind === 'code' && linesOverlap(a, b);
}

function shareSymbolOrFile(a: Citation, b: Citation): boolean {
  const isWholeFile = ({ target, symbol }: Citation): boolean => target.kind === 'path' && symbol === undefined;
  return shareLines(a, b) || (a.symbol !== undefined && a.symbol === b.symbol) || isWholeFile(a) || isWholeFile(b);
}
