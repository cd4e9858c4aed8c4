import type { Entry } from '../../../citations/ledger/entry.js';
import { ledgerOf } from '../../../citations/ledger/ledger.js';
import { Reporter } from '../../../citations/views/problems.js';
import { SHALLOW_CLONE } from '../../../citations/words/entry.js';
import type { Doc } from '../../../model/document.js';
import type { Verification } from '../../../model/problem.js';
import type { Unchecked } from '../../../model/report.js';
import type { VerifyContext } from '../../../model/side.js';
import { counted, grouped } from '../../../text/phrases.js';
import { ageOf } from '../age/age.js';
import { undescribedNotice } from '../age/undescribed.js';
import { citing, type PackageDoc } from '../citations.js';
import { type EvidencePackage, KEYED_SECTIONS } from '../package.js';
import { claimsLeftBehind, symbolProblem, voiceOf } from './citation-problems.js';
import { revisionProblems } from './revision.js';
import { checkScanJob } from './scan-job.js';

type Context = VerifyContext<EvidencePackage>;

const NO_REPOSITORY: Unchecked = {
  pointer: '/source/revision',
  reason: 'Outside a git repository the revision cannot be read, so citations were held against the files as they are.',
};

export async function verify(doc: PackageDoc, context: Context): Promise<Verification> {
  const { side, change, isAudit } = context;
  const ledger = await ledgerOf(doc, citing, context);
  const { records, entries } = ledger;
  const [said, revision, reaffirmed] = await Promise.all([
    citationProblems(doc, context),
    revisionProblems(ledger, context),
    new Reporter(ledger, await voiceOf(doc, context), context).reaffirmed(),
  ]);
  const leftBehind = change?.before ? claimsLeftBehind(doc, change.before, ledger) : [];
  const undescribed = change || isAudit ? await undescribedNotice(doc, ledger, side, change?.base.tree) : null;
  const age = isAudit && (await ageOf(doc, side));
  const hasNoHistory = side.history === null && !records.isLocked && entries.length > 0;
  return {
    problems: [
      checkScanJob(doc, context),
      revision,
      said.flatMap((one) => one.problems),
      reaffirmed,
      leftBehind,
      undescribed?.problems ?? [],
    ].flat(),
    unchecked: [
      hasNoHistory ? [NO_REPOSITORY] : [],
      entries.some((one) => one.isCutOff) ? [SHALLOW_CLONE] : [],
      said.flatMap((one) => one.unchecked),
    ].flat(),
    notes: [
      ...staleNotes(entries),
      ...(age && age.commits_ago !== 0 ? [age.sentence] : []),
      ...(undescribed?.notes ?? []),
    ],
  };
}

export async function citationProblems(doc: PackageDoc, context: Context): Promise<Verification[]> {
  const [ledger, voice] = await Promise.all([ledgerOf(doc, citing, context), voiceOf(doc, context)]);
  const [said, absent] = await Promise.all([
    new Reporter(ledger, voice, context).each(),
    Promise.all(ledger.entries.map((one) => (one.citation.symbol === undefined ? null : symbolProblem(one, context)))),
  ]);
  return said.map((one, index) => (absent[index] ? { ...one, problems: [...one.problems, absent[index]] } : one));
}

export function verifyAlone({ data }: Doc<EvidencePackage>): Verification {
  const unchecked: Unchecked[] = [];
  function skip(section: string, count: number, noun: string): void {
    const reason = `${counted(count, noun)} ${count === 1 ? 'was' : 'were'} not looked up, since this command reads no other file.`;
    if (count > 0) unchecked.push({ pointer: `/${section}`, reason });
  }
  for (const section of KEYED_SECTIONS) {
    let count = 0;
    for (const row of data.keyed) if (row.collection === section && row.path !== null) count++;
    skip(section, count, 'repository path');
  }
  skip('evidence', data.document.evidence?.length ?? 0, 'citation');
  return { problems: [], unchecked };
}

function staleNotes(entries: readonly Entry[]): string[] {
  function note(isPath: boolean, noun: string, state: string): string[] {
    const among = entries.filter(({ citation }) => (citation.id === null) === isPath);
    const count = among.filter(({ status }) => status.state === 'stale').length;
    if (count === 0) return [];
    return [`${grouped(count)} of ${counted(among.length, noun)} ${count === 1 ? 'is' : 'are'} ${state}.`];
  }
  return [...note(false, 'citation', 'stale'), ...note(true, 'repository path', 'gone')];
}
