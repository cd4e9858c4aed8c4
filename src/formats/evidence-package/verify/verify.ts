import { decisionOf, idNamer, SHALLOW_CLONE } from '../../../citations/problems.js';
import { resolveCitations } from '../../../citations/resolve.js';
import type { Resolved } from '../../../citations/resolved.js';
import type { CheckedCitation } from '../../../model/citation.js';
import type { Doc, Verification, VerifyContext } from '../../../model/format.js';
import type { Unchecked } from '../../../model/report.js';
import { counted, grouped } from '../../../text/phrases.js';
import { Suggester } from '../../../text/suggest.js';
import { citing, type PackageDoc } from '../citations.js';
import { type EvidencePackage, KEYED_SECTIONS, PACKAGE } from '../package.js';
import { citationProblems } from './citation-problems.js';
import { reaffirmedProblems } from './reaffirmed.js';
import { revisionProblems } from './revision.js';
import { checkScanJob } from './scan-job.js';

type Context = VerifyContext<EvidencePackage>;

const NO_REPOSITORY: Unchecked = {
  pointer: '/source/revision',
  reason: 'Outside a git repository the revision cannot be read, so citations were held against the files as they are.',
};

export async function verify(doc: PackageDoc, context: Context): Promise<Verification> {
  const resolution = await resolveCitations(doc, citing, context);
  const { records, resolved } = resolution;
  const [checked, revision, reaffirmed] = await Promise.all([
    checkAll(doc, resolved.filter(needsWords), context),
    revisionProblems(records, context),
    reaffirmedProblems(doc, resolution, context),
  ]);
  const hasNoHistory = context.side.history === null && !records.isLocked && resolved.length > 0;
  return {
    problems: [checkScanJob(doc, context), revision, checked.flatMap((one) => one.problems), reaffirmed].flat(),
    unchecked: [
      hasNoHistory ? [NO_REPOSITORY] : [],
      resolved.some((one) => one.isCutOff) ? [SHALLOW_CLONE] : [],
      checked.flatMap((one) => one.unchecked),
    ].flat(),
    notes: staleNotes(resolved),
  };
}

/** Most citations are in place or only moved, and a large package should not pay to word those. */
function needsWords({ citation, status }: Resolved): boolean {
  const isQuiet = (status.state === 'holds' || status.state === 'moved') && !status.besideChange && !status.caveats;
  return !isQuiet || citation.symbol !== undefined;
}

export async function checkCitations(doc: PackageDoc, context: Context): Promise<CheckedCitation[]> {
  return checkAll(doc, (await resolveCitations(doc, citing, context)).resolved, context);
}

async function checkAll(doc: PackageDoc, resolved: Resolved[], { side, change }: Context): Promise<CheckedCitation[]> {
  if (resolved.length === 0) return [];
  const nameOfKey = await idNamer(doc, citing, side, PACKAGE);
  const wording = { doc, side, base: change?.base ?? null, suggester: new Suggester(), nameOfKey };
  const checked = resolved.map(async (one): Promise<CheckedCitation> => {
    const { citation, status, review, isCutOff } = one;
    return {
      pointer: citation.pointer,
      key: citation.home ? null : citation.id,
      target: citation.target,
      status,
      state: isCutOff && (status.state === 'holds' || status.state === 'moved') ? 'unverifiable' : status.state,
      ...(review && { decision: decisionOf(review.value) }),
      ...(await citationProblems(one, wording)),
    };
  });
  return Promise.all(checked);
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

function staleNotes(resolved: readonly Resolved[]): string[] {
  function note(isHome: boolean, noun: string, state: string): string[] {
    const among = resolved.filter(({ citation }) => Boolean(citation.home) === isHome);
    const count = among.filter(({ status }) => status.state === 'stale').length;
    if (count === 0) return [];
    return [`${grouped(count)} of ${counted(among.length, noun)} ${count === 1 ? 'is' : 'are'} ${state}.`];
  }
  return [...note(false, 'citation', 'stale'), ...note(true, 'repository path', 'gone')];
}
