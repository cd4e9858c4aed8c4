// Whether the commit in `source.revision` is there to read, and will stay so.

import type { Entry, Ledger } from '../../../citations/ledger/entry.js';
import { recordsOf } from '../../../citations/ledger/records.js';
import type { Problem } from '../../../model/problem.js';
import type { VerifyContext } from '../../../model/side.js';
import { quote, shellWord } from '../../../text/phrases.js';
import { citing } from '../citations.js';
import type { EvidencePackage } from '../package.js';

/** A package with a current lock needs no commit. */
export async function revisionProblems(
  { records, entries }: Ledger,
  { change }: VerifyContext<EvidencePackage>,
): Promise<Problem[]> {
  const { path, revision, citations } = records.document;
  const { history } = records.side;
  if (history === null || revision === null) return [];
  const refresh = `\`evidence-check refresh ${shellWord(path)}\``;
  if (records.isLocked)
    return change
      ? entries
          .filter(isNewAndUnpinned)
          .slice(0, 1)
          .map((entry) => notInLock(entry, refresh))
      : [];
  const [scanned, earlier] = await Promise.all([
    history.commit(revision),
    change?.before && recordsOf(citing.documentOf(change.before), change.base),
  ]);
  const inherited = earlier?.document.revision === revision && !earlier.isLocked;
  const about = { pointer: '/source/revision', fault: { item: 'source', part: revision }, inherited };
  const problems: Problem[] = [];
  if (scanned === null) {
    const message = `The repository has no commit ${quote(revision)}, as after a squash or a rebase, so each citation is read in the commit that wrote its row. Run ${refresh} to record a commit that exists, and a lock.`;
    problems.push({ ...about, rule: 'package/revision-unknown', message });
  }
  const target = change?.base.tree.commit;
  const citesText = citations.some(({ target, symbol }) => target.kind !== 'path' || symbol !== undefined);
  if (target && !inherited && citesText && !(scanned?.commit && (await history.isAncestor(scanned.commit, target)))) {
    const message = `The package has no current lock, and the commit that it describes, ${quote(revision.slice(0, 12))}, is not on the target branch. A squash or a rebase would lose what its lines mean. Run ${refresh}, and commit the lock.`;
    problems.push({ ...about, rule: 'package/unpinned', message });
  }
  return problems;
}

const isNewAndUnpinned = ({ citation, pin, before }: Entry): boolean =>
  pin === null && citation.target.kind === 'code' && before?.citation.written !== citation.written;

function notInLock({ citation }: Entry, refresh: string): Problem {
  const message = `The lock does not have the lines that this change gives to ${quote(citation.id ?? '')}. If the target branch shifts them, a squash or a rebase would lose what they mean. Run ${refresh}, and commit the lock.`;
  return {
    rule: 'package/unpinned',
    message,
    pointer: '/source/revision',
    fault: { item: 'source', part: 'lock' },
    inherited: false,
  };
}
