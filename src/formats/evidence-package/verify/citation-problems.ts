// What only a package can say of its citations.
import type { BaseEntry, Entry, Ledger, Standing } from '../../../citations/ledger/entry.js';
import { originOf } from '../../../citations/ledger/source.js';
import { citedOf, isInDoubt } from '../../../citations/status.js';
import { mentionsSymbol } from '../../../citations/text/symbols.js';
import { idNamer } from '../../../citations/views/id-names.js';
import type { About, Voice } from '../../../citations/views/problems.js';
import { citedName, describeChange, describeResting } from '../../../citations/words/entry.js';
import { describeMiss } from '../../../citations/words/file.js';
import { groupBy } from '../../../collections/groups.js';
import { type Citation, type Invalid, isIntact } from '../../../model/citation.js';
import type { Problem } from '../../../model/problem.js';
import type { Side, VerifyContext } from '../../../model/side.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { quote } from '../../../text/phrases.js';
import { Suggester } from '../../../text/suggest.js';
import { citing, citingRow, dependentsOf, type PackageDoc, packagePath } from '../citations.js';
import { faultItemOf, identitiesOf } from '../names.js';
import { type EvidencePackage, pointerOf, rowsOf } from '../package.js';
import { namedRow } from '../statements.js';
import { nearPathsIn } from './near-paths.js';
import { nameOfRows, restingOn, withEarlierWords } from './statements.js';

type Context = VerifyContext<EvidencePackage>;

export async function voiceOf(doc: PackageDoc, { side, change }: Context): Promise<Voice> {
  const suggester = new Suggester();
  const argument = await idNamer(doc.path, citing, side);
  return {
    argument,
    dropArgument: ({ citation }) => argument(citingRow(citation).value.key),
    subjectOf({ citation, before, isReaffirmed }) {
      const { statements, resting } = restingOn(doc, citation);
      const earlier =
        isReaffirmed && before && change?.before ? restingOn(change.before, before.citation).statements : [];
      return { resting, about: { ...aboutCitation(citation), statements: withEarlierWords(statements, earlier) } };
    },
    async explain(entry, { statements: _statements, ...about }) {
      const message = await describeInvalid(entry, doc, side, suggester);
      return { problems: [{ ...about, rule: 'citation/invalid', message }], unchecked: [] };
    },
  };
}

function aboutCitation(citation: Citation): About {
  const { pointer, target, symbol } = citation;
  const row = citingRow(citation);
  if (row.collection !== 'evidence') {
    return { pointer, identity: identitiesOf(row)[0], fault: { item: faultItemOf(row), part: `place\0${row.path}` } };
  }
  const lines = target.kind === 'code' ? `${target.start_line}-${target.end_line}` : '';
  return { pointer, fault: { item: `${target.path}\0${symbol === undefined ? lines : `#${symbol}`}`, part: 'place' } };
}

async function describeInvalid(entry: Entry, doc: PackageDoc, side: Side, suggester: Suggester): Promise<string> {
  const { path } = entry.citation.target;
  const { cause, miss } = entry.status as Invalid;
  if (cause === 'folder') {
    return `The path ${quote(path)} is a folder, which has no lines. Cite a file inside it, or leave the lines out.`;
  }
  if (cause === 'too-short') {
    return `The citation ${citedName(entry)} does not exist. ${describeMiss(path, miss)} Correct start_line and end_line.`;
  }
  // Outside a repository nothing bounds the folder that would have to be listed.
  const nearest = side.history && suggester.nearest(path, (await nearPathsIn(side.tree))(path));
  const meant = nearest && packagePath(doc, nearest);
  const hint = meant ? ` Did you mean ${quote(meant)}?` : '';
  const root = doc.root === '' ? "the repository's root" : quote(doc.root);
  return `The path ${quote(path)} does not exist in the code that was scanned.${hint} Correct it (paths start from ${root}, and letter case counts), or remove the row.`;
}

export async function symbolProblem(entry: Entry, { side, change }: Context): Promise<Problem | null> {
  const { citation, before } = entry;
  const { symbol = '' } = citation;
  const path = await fileWithoutSymbol(entry, side);
  if (path === null) return null;
  const wasAbsent = change && before?.citation.symbol === symbol && (await fileWithoutSymbol(before, change.base));
  return {
    rule: 'citation/symbol-absent',
    message: `The symbol ${quote(symbol)} is not named anywhere in ${quote(path)}. Correct the symbol or the path.`,
    pointer: `${citation.pointer}/symbol`,
    fault: { item: aboutCitation(citation).fault?.item ?? '', part: 'symbol' },
    inherited: Boolean(wasAbsent),
  };
}

/** The cited file, if it lacks the symbol where it was scanned. With no definition to watch, also if it lacks it now. */
async function fileWithoutSymbol({ citation, source, status }: Standing, side: Side): Promise<string | null> {
  const lacks = async (tree: Snapshot, path: string): Promise<boolean> =>
    tree.kind(path) === 'file' && !(await mentionsSymbol(tree, path, citation.symbol ?? ''));
  if (source && (await lacks((await originOf(source, side)).tree, source.place.path))) return source.place.path;
  const now = isIntact(status) && status.now.kind === 'path' ? status.now.path : null;
  return now !== null && (await lacks(side.tree, now)) ? now : null;
}

/** A claim that stays, when the row in doubt under it is removed or it stops citing that row, is reaffirmed as well. */
export function claimsLeftBehind(doc: PackageDoc, before: PackageDoc, { entries, removed }: Ledger): Problem[] {
  const stillInDoubt = entries.filter(({ status }) => isInDoubt(status));
  const lost = [...removed, ...stillInDoubt.flatMap((entry): BaseEntry | [] => entry.before ?? [])].filter(
    ({ citation, atHead }) => citation.id !== null && isInDoubt(atHead),
  );
  if (lost.length === 0) return [];
  const claims = groupBy(rowsOf(doc.data, 'claims'), ({ value }) => value.statement);
  // A claim that still cites one of these rows is named in that row's own diagnostic.
  const told = new Set(
    [...entries.filter((one) => one.isReaffirmed), ...stillInDoubt].map(({ citation }) => citation.id),
  );
  return lost.flatMap((was) =>
    dependentsOf(before, was.citation).flatMap((row): Problem[] => {
      const claim = row.collection === 'claims' ? claims.get(row.value.statement)?.pop() : undefined;
      if (!claim || claim.value.evidence?.some((key) => told.has(key))) return [];
      const [statements, cited] = [[namedRow(doc.data, claim)], citedOf(was.atHead)];
      const detail = `${describeChange(was, was.atHead)} This change keeps the claim and removes that citation.`;
      return [
        {
          rule: 'citation/reaffirmed',
          message: `${describeResting(nameOfRows(statements, 1), was, 'past')} ${detail} Check that the claim is still true.`,
          ...{ detail, pointer: pointerOf(claim), statements, inherited: false, ...(cited && { cited }) },
          fault: { item: claim.value.statement, part: 'reaffirmed' },
        },
      ];
    }),
  );
}
