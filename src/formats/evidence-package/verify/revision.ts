// Whether the commit in `source.revision` is there to read, and will stay so.

import type { Entry, Ledger } from '../../../citations/ledger/entry.js';
import { recordsOf } from '../../../citations/ledger/records.js';
import { citedName } from '../../../citations/words/entry.js';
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
  const { path, revision } = records.document;
  const { history } = records.side;
  if (history === null || revision === null) return [];
  const refresh = `\`evidence-check refresh ${shellWord(path)}\``;
  const problem = (rule: string, message: string, part: string, inherited: boolean): Problem => {
    return { rule, message, pointer: '/source/revision', fault: { item: 'source', part }, inherited };
  };
  if (records.isLocked) {
    const unlocked = change && entries.find(isNewAndUnpinned);
    if (!unlocked) return [];
    const message = `This change cites ${citedName(unlocked)}, and the lock does not say what that means. Once the code has moved, a squash or a rebase would lose it. Run ${refresh}, and commit the lock.`;
    return [problem('package/unpinned', message, 'lock', false)];
  }
  const [scanned, earlier] = await Promise.all([
    history.commit(revision),
    change?.before && recordsOf(citing.documentOf(change.before), change.base),
  ]);
  const inherited = earlier?.document.revision === revision && !earlier.isLocked;
  const problems: Problem[] = [];
  if (scanned === null) {
    const message = `The repository has no commit ${quote(revision)}, as after a squash or a rebase, so each citation is read in the commit that wrote its row. Run ${refresh} to record a commit that exists, and a lock.`;
    problems.push(problem('package/revision-unknown', message, revision, inherited));
  }
  const target = entries.length > 0 && change?.base.tree.commit;
  if (target && !inherited && !(scanned?.commit && (await history.isAncestor(scanned.commit, target)))) {
    const message = `The package has no current lock, and the commit that it describes, ${quote(revision.slice(0, 12))}, is not on the target branch. A squash or a rebase would lose what its paths and lines mean. Run ${refresh}, and commit the lock.`;
    problems.push(problem('package/unpinned', message, revision, false));
  }
  return problems;
}

/** A row that is added to a locked package, or the path of a file that is renamed after the package was locked. */
const isNewAndUnpinned = ({ citation, pin, before, status }: Entry): boolean =>
  pin === null &&
  (citation.target.kind === 'code' || status.state === 'moved') &&
  before?.citation.written !== citation.written;
