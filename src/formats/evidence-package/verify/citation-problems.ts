// The rules and the words for what became of one citation of a package.

import { positionKey } from '../../../citations/place.js';
import {
  type About,
  acceptArguments,
  BESIDE_CHANGE,
  citedName,
  describeFate,
  notChecked,
  staleFate,
} from '../../../citations/problems.js';
import { isInherited, type Resolved, type Standing } from '../../../citations/resolved.js';
import { mentionsSymbol } from '../../../citations/text/symbols.js';
import { describeMiss } from '../../../citations/words/file.js';
import { type Citation, type Invalid, isIntact, type Stale, type Status } from '../../../model/citation.js';
import type { Side, Verification } from '../../../model/format.js';
import type { Problem } from '../../../model/problem.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { quote } from '../../../text/phrases.js';
import type { Suggester } from '../../../text/suggest.js';
import { citingRow, type PackageDoc, packagePath } from '../citations.js';
import { faultItemOf, identitiesOf } from '../names.js';
import { nearPathsIn } from './near-paths.js';
import { restingOn, restsOn } from './statements.js';

export interface MessageContext {
  doc: PackageDoc;
  side: Side;
  base: Side | null;
  suggester: Suggester;
  nameOfKey(key: string): string;
}

export function aboutCitation(citation: Citation): About {
  const { pointer, target, symbol } = citation;
  const row = citingRow(citation);
  if (row.collection !== 'evidence') {
    return { pointer, identity: identitiesOf(row)[0], fault: { item: faultItemOf(row), part: `place\0${row.path}` } };
  }
  const lines = target.kind === 'code' ? `${target.start_line}-${target.end_line}` : '';
  return { pointer, fault: { item: `${target.path}\0${symbol === undefined ? lines : `#${symbol}`}`, part: 'place' } };
}

export async function citationProblems(resolved: Resolved, wording: MessageContext): Promise<Verification> {
  const { citation, status } = resolved;
  const about = { ...aboutCitation(citation), inherited: isInherited(resolved) && !isNewMistake(resolved) };
  const { problems, unchecked } = notChecked(status, about);
  const own = await ownProblem(resolved, wording);
  const absent = await symbolProblem(resolved, wording);
  return { problems: [own ? { ...about, ...own } : [], absent ?? [], problems].flat(), unchecked };
}

/** An invalid citation that this change points at other lines or another path is a new fault, not the inherited one. */
function isNewMistake({ citation, status, before }: Resolved): boolean {
  const linesOf = ({ target }: Citation): string => (target.kind === 'path' ? '' : positionKey(target));
  if (status.state !== 'invalid' || !before) return false;
  const isOtherPath = status.cause === 'no-path' && citation.written !== before.citation.written;
  return isOtherPath || linesOf(citation) !== linesOf(before.citation);
}

type Said = Omit<Problem, 'pointer'>;

async function ownProblem(resolved: Resolved, wording: MessageContext): Promise<Said | null> {
  const { citation, status } = resolved;
  if (status.state === 'invalid')
    return { rule: 'citation/invalid', message: await invalid(resolved, status, wording) };
  const isNoted = isIntact(status) && (status.besideChange || status.state === 'reformatted');
  if (status.state !== 'stale' && !isNoted) return null;

  const resting = restingOn(wording.doc, citation);
  const say = (fate: string, advice?: string) => ({
    ...describeFate({ subject: restsOn(resting), place: citedThing(resolved), target: citation.target }, fate, advice),
    statements: resting.statements,
    ...('cited' in status && status.cited && { cited: status.cited }),
  });
  if (status.state !== 'stale') {
    return isIntact(status) && status.besideChange
      ? { ...say(BESIDE_CHANGE), rule: 'citation/context-changed' }
      : { ...say('has a new layout and the same meaning. Nothing needs doing.'), rule: 'citation/reformatted' };
  }
  const accept = citation.home ? undefined : acceptArguments(wording.nameOfKey(citation.id), [status]);
  const said = say(staleFate(status), nextStep(status, accept));
  // With no lines to link to, or no command to show, the detail has to say more.
  const detail = `${citedThing(resolved).replace(/^t/, 'T')} ${staleFate(status)}${accept ? '' : ` ${nextStep(status, accept)}`}`;
  return { ...said, ...((!status.cited || !accept) && { detail }), rule: 'citation/stale', accept };
}

function citedThing(resolved: Resolved): string {
  const { citation, status } = resolved;
  const name = citation.home?.qualifiedName;
  const isAboutDefinition = name && status.state === 'stale' && status.cited !== null;
  return isAboutDefinition ? `the definition ${quote(name)} in ${citedName(resolved)}` : citedName(resolved);
}

function nextStep({ successor }: Stale, accept: string | undefined): string {
  if (accept === undefined) return 'Correct its repository_path or fully_qualified_name, or remove the row.';
  return successor
    ? `Correct what is no longer true, then run \`evidence-check accept ${accept}\`.`
    : `Remove what is no longer true, or say where its evidence is now: \`evidence-check accept ${accept}\`.`;
}

async function invalid(
  resolved: Resolved,
  { cause, miss }: Invalid,
  { doc, side, suggester }: MessageContext,
): Promise<string> {
  const { path } = resolved.citation.target;
  if (cause === 'folder') {
    return `The path ${quote(path)} is a folder, which has no lines. Cite a file inside it, or leave the lines out.`;
  }
  if (cause === 'too-short') {
    return `The citation ${citedName(resolved)} does not exist: ${describeMiss(path, miss).replace(/^T/, 't')} Correct start_line and end_line.`;
  }
  // Outside a repository nothing bounds the folder that would have to be listed.
  const nearest = side.history && suggester.nearest(path, (await nearPathsIn(side.tree))(path));
  const meant = nearest && packagePath(doc, nearest);
  const hint = meant ? ` Did you mean ${quote(meant)}?` : '';
  const root = doc.root === '' ? "the repository's root" : quote(doc.root);
  return `The path ${quote(path)} does not exist in the code that was scanned.${hint} Correct it (paths start from ${root}, and letter case counts), or remove the row.`;
}

async function symbolProblem(resolved: Resolved, { side, base }: MessageContext): Promise<Problem | null> {
  const { citation, before } = resolved;
  const { symbol } = citation;
  const path = symbol === undefined ? null : await fileWithoutSymbol(resolved, side.tree);
  if (path === null) return null;
  const wasAbsent =
    base && before?.citation.symbol === symbol && before && (await fileWithoutSymbol(before, base.tree));
  return {
    rule: 'citation/symbol-absent',
    message: `The symbol ${quote(symbol ?? '')} is not named anywhere in ${quote(path)}. Correct the symbol or the path.`,
    pointer: `${citation.pointer}/symbol`,
    fault: { item: aboutCitation(citation).fault?.item ?? '', part: 'symbol' },
    inherited: Boolean(wasAbsent),
  };
}

/** The cited file, if it lacks the symbol where it was scanned. With no definition to watch, also if it lacks it now. */
async function fileWithoutSymbol({ citation, origin, status }: Standing, tree: Snapshot): Promise<string | null> {
  const lacks = async (where: Snapshot, path: string): Promise<boolean> =>
    where.kind(path) === 'file' && !(await mentionsSymbol(where, path, citation.symbol ?? ''));
  if (origin && (await lacks(origin.tree, origin.place.path))) return origin.place.path;
  const now = wholePathOf(status);
  return now !== null && (await lacks(tree, now)) ? now : null;
}

const wholePathOf = (status: Status): string | null =>
  isIntact(status) && status.now.kind === 'path' ? status.now.path : null;
