import type { Report } from '../model/report.js';
import type { Proposal } from '../model/side.js';
import type { Revisions } from '../model/snapshot.js';
import { assembleReport } from './assemble.js';
import { audit } from './audit.js';
import { discover } from './discover.js';
import { examine, examineDeleted, noDocumentsFound } from './examine.js';
import { type Discovered, pairDocuments } from './pair.js';
import { searchNotes } from './patterns.js';
import { changePolicy, type Overrides } from './policy.js';
import { pathsInChange, quietProse } from './prose.js';
import { brokenReviews } from './reviews.js';
import { examineScan } from './scan.js';
import { DocumentSide } from './side.js';
import { Sources } from './source.js';
import { unmatchedDocuments } from './unmatched.js';

interface CheckOptions extends Overrides {
  now: Date;
  proposal?: Proposal;
}

/**
 * Runs the whole check. Problems in documents go in the report; it throws `CannotRun` only if there can be no report.
 */
export async function checkRevisions(revisions: Revisions, options: CheckOptions): Promise<Report> {
  const { head, base, history } = revisions;
  if (base === null || base.commit === head.commit) return audit({ ...options, tree: head, history });

  const sources = new Sources();
  const hasScan = options.proposal?.scan !== undefined;
  const policy = await changePolicy(sources, { target: revisions.target ?? base, base, head }, { ...options, hasScan });
  const sides = {
    base: new DocumentSide({ ...policy, tree: base, history, sources, roots: policy.baseRoots }),
    head: new DocumentSide({ ...policy, tree: head, history, sources, proposal: options.proposal }),
  };
  const paths = await pathsInChange(sides);
  async function discovered(name: keyof typeof sides): Promise<Discovered> {
    return { side: sides[name], documents: await discover(sides[name], paths[name]) };
  }
  const [before, after] = await Promise.all([discovered('base'), discovered('head')]);
  const { pairs, deleted } = await pairDocuments(before, after, policy.searchAfterMerge);

  const scope = { mode: 'change', sides, now: options.now, settings: policy.settings } as const;
  // All documents are examined concurrently, so that their reads share batches.
  const outcomes = await Promise.all([
    ...pairs.map((pair) => examine(pair, scope)),
    ...deleted.map((reading) => examineDeleted(reading, sides, options.now)),
  ]);
  outcomes.push(...(await examineScan(sides.head, sides.base, options.now, policy.notes)));
  const quiet = await quietProse(outcomes, sides.head, sides.base);
  if (quiet === null) outcomes.push(noDocumentsFound(policy.search, scope));
  const unmatched = await unmatchedDocuments(base, after, [policy.search, policy.searchAfterMerge]);
  policy.notes.push(...unmatched.notes);
  outcomes.push(...unmatched.outcomes, policy.outcome);
  policy.notes.push(...(await searchNotes(head, policy.searchAfterMerge)));
  outcomes.push(...(await brokenReviews(after.side, [...after.documents.values()], { base })));
  return assembleReport(
    { mode: 'change', base: base.commit, head: head.commit, notes: policy.notes, ...quiet },
    outcomes,
  );
}
