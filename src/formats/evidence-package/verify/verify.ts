import type { Doc, Verification, VerifyContext } from '../../../model/format.js';
import type { Problem } from '../../../model/problem.js';
import type { Unchecked } from '../../../model/report.js';
import { counted, grouped, quote, shellWord } from '../../../text/phrases.js';
import { type EvidencePackage, KEYED_SECTIONS, pointerOf } from '../package.js';
import { CitationProblems } from './citation-problems.js';
import { nearPathsIn } from './near-paths.js';
import { Scan } from './scan.js';
import { checkScanJob } from './scan-job.js';
import { type CitationState, citationStates, isStale } from './states.js';

const NO_REPOSITORY: Unchecked = {
  pointer: '/source/revision',
  reason: 'Outside a git repository the revision cannot be read, so citations were held against the files as they are.',
};

export async function verify(
  doc: Doc<EvidencePackage>,
  context: VerifyContext<EvidencePackage>,
): Promise<Verification> {
  const scan = await Scan.open(doc, context);
  const states = await citationStates(scan);
  const hasHistory = context.side.history !== null;
  // Outside a repository nothing bounds the folder that would have to be listed.
  const wantsHints = hasHistory && states.some(({ source }) => source.presence.is === 'no-path');
  const found = new CitationProblems(scan, states, wantsHints ? await nearPathsIn(context.side.tree) : undefined);
  for (const state of states) found.add(withoutCopies(state, found.unchecked));

  const revision = hasHistory && scan.revision === null ? [unknownRevision(doc)] : [];
  return {
    problems: [checkScanJob(doc, context), revision, found.problems].flat(),
    unchecked: hasHistory || states.length === 0 ? found.unchecked : [NO_REPOSITORY].concat(found.unchecked),
    notes: staleNotes(states),
  };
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

/** Lines that moved and were copied are still true. Only their place is unknown, which is said and not blamed. */
function withoutCopies(state: CitationState, unchecked: Unchecked[]): CitationState {
  if (state.followed?.state !== 'ambiguous') return state;
  const { path, copies } = state.followed;
  const reason = `The cited lines moved, and ${quote(path)} now has ${grouped(copies)} copies of them; which is meant is not known.`;
  unchecked.push({ pointer: pointerOf(state.citation.row), reason });
  return { ...state, followed: { state: 'moved', path } };
}

function unknownRevision({ path, data }: Doc<EvidencePackage>): Problem {
  const { revision } = data.document.source;
  return {
    rule: 'package/revision-unknown',
    message: `The repository has no commit ${quote(revision)}, as after a squash or a rebase, so citations are read in the code as it was when the package was written. Once it has no error and nothing is stale, \`evidence-check refresh ${shellWord(path)}\` records a commit that exists.`,
    pointer: '/source/revision',
    fault: { item: 'source', part: revision.toLowerCase() },
  };
}

function staleNotes(states: readonly CitationState[]): string[] {
  const isEvidence = ({ citation }: CitationState): boolean => citation.row.collection === 'evidence';
  function note(among: readonly CitationState[], noun: string, state: string): string[] {
    const count = among.filter(({ followed }) => isStale(followed)).length;
    return count === 0
      ? []
      : [`${grouped(count)} of ${counted(among.length, noun)} ${count === 1 ? 'is' : 'are'} ${state}.`];
  }
  const paths = states.filter((state) => !isEvidence(state));
  return [...note(states.filter(isEvidence), 'citation', 'stale'), ...note(paths, 'repository path', 'gone')];
}
