// A package's lines mean the text at `source.revision`, so they change together with it, or not at all.
import { followPath, isSameFile } from '../../../citations/follow-path.js';
import { ledgerOf } from '../../../citations/ledger/ledger.js';
import { type Records, recordsOf } from '../../../citations/ledger/records.js';
import { advanceRevision, deletionOf, noRepair, refusal } from '../../../citations/repair.js';
import { isInDoubt } from '../../../citations/status.js';
import { SHALLOW_CLONE } from '../../../citations/words/entry.js';
import { isIntact } from '../../../model/citation.js';
import type { Parsed } from '../../../model/document.js';
import type { Repair } from '../../../model/repair.js';
import type { Snapshot } from '../../../model/snapshot.js';
import type { RefreshContext } from '../../../model/tools.js';
import { listed, quote, shellWord } from '../../../text/phrases.js';
import { scannedRevision } from '../age/age.js';
import { citing, type PackageDoc, packagePath, repositoryPath, revisionOf } from '../citations.js';
import type { EvidencePackage } from '../package.js';
import { scanOf } from '../scan.js';
import { checkScanJob } from '../verify/scan-job.js';
import { citationProblems } from '../verify/verify.js';
import { lockAsScanned, whyLockIsKept, writeLock } from './lock.js';
import { labelOf, type Placed, rewriteRow } from './rewrite-row.js';

type Context = RefreshContext<EvidencePackage>;

export async function refresh(
  file: Omit<PackageDoc, 'data'> & Parsed<EvidencePackage>,
  context: Context,
): Promise<Repair> {
  const errors = file.problems.filter(context.isError);
  return errors.length > 0 ? refusal(file.path, file.json.text, errors) : repairOf(file as PackageDoc, context);
}

async function repairOf(doc: PackageDoc, context: Context): Promise<Repair> {
  const { side, head } = context;
  const records = await recordsOf(citing.documentOf(doc), side);
  const revision = revisionOf(doc);
  if (!records.isLocked) await context.fetchCommit(revision);
  const isGuessed = !records.isLocked && side.history !== null && !(await side.history.commit(revision));
  const keptLock = whyLockIsKept(records, isGuessed);
  if (keptLock) return { ...noRepair(), remaining: [keptLock] };
  const ledger = await ledgerOf(doc, citing, context);
  const { entries } = ledger;
  // A new revision would confirm lines whose old text nobody has seen.
  if (entries.some(({ isCutOff }) => isCutOff)) return { ...noRepair(), remaining: [SHALLOW_CLONE.reason] };

  const placed = entries.map(
    (one): Placed => ({ ...one, now: isIntact(one.status) && !isInDoubt(one.status) ? one.status.now : null }),
  );
  const repair = { ...noRepair(), remaining: await whatRemains(doc, placed, context) };
  if (isGuessed && entries.some(({ citation, pin }) => citation.id !== null && !pin)) {
    repair.notes.push(
      `The commit ${revision.slice(0, 12)} is not in this clone, and origin did not give it, so each row was read in the commit that wrote it. Check that \`evidence-check show ${shellWord(doc.path)}\` prints the right code.`,
    );
  }
  if (head === null) return { ...repair, notes: ['With no commit to read, lines and the revision stay as they are.'] };

  const scanned = { revision: await scannedRevision(doc, side), scan_job_id: doc.data.document.scan_job_id };
  const uncommitted = await uncommittedAmong(placed, side.tree, head);
  if (repair.remaining.length > 0 || uncommitted.length > 0) {
    // A broken lock is an error of its own, and its repair does not wait for stale citations.
    const isLockBroken = records.lock !== null && 'problem' in records.lock;
    const needsLock = isLockBroken || (repair.remaining.length === 0 && !records.isLocked && !isGuessed);
    if (needsLock) await lockAsScanned(ledger, scanned, repair);
    return heldBack(repair, uncommitted);
  }

  const rows = await Promise.all(placed.map((one) => rewriteRow(doc, one, head)));
  for (const { edits, changes, notes } of rows) {
    repair.edits.push(...edits);
    repair.changes.push(...changes);
    repair.notes.push(...notes);
  }
  await followScopes(doc, head, context, repair);
  const locked = rows.flatMap(({ locked }) => locked ?? []);
  await writeLock(records, { revision: await advanceRevision(repair, revision, context), scanned }, locked, repair);
  deleteReviews(records, repair);
  if (repair.edits.length === 0) return repair;
  const breaches = checkScanJob(doc, { ...context, change: { base: side, before: null, edited: true } });
  repair.notes.push(...breaches.map(({ message }) => `\`check\` will refuse the edited package. ${message}`));
  return repair;
}

async function whatRemains(doc: PackageDoc, placed: readonly Placed[], context: Context): Promise<string[]> {
  const isFailing = ({ now }: Placed): boolean => now === null || packagePath(doc, now.path) === null;
  if (!placed.some(isFailing)) return [];
  const checked = await citationProblems(doc, context);
  return placed.flatMap((one, index) => {
    if (!isFailing(one)) return [];
    const { citation, status, now } = one;
    const label = labelOf(one);
    if (now)
      return `${label}: It is now in ${quote(now.path)}, outside the package's root. Remove the row, or correct the root.`;
    const { problems = [], unchecked = [] } = checked[index] ?? {};
    const isLost = citation.id !== null && (status.state === 'ambiguous' || status.state === 'not-searched');
    const sayWhere = ` Say where it is: \`evidence-check accept ${shellWord(citation.id ?? '')} --at PATH:START-END\`.`;
    return isLost ? `${label}: ${unchecked[0]?.reason}${sayWhere}` : `${label}: ${problems[0]?.message}`;
  });
}

/** Says why the package is not written. */
function heldBack(repair: Repair, uncommitted: readonly string[]): Repair {
  const names = uncommitted.map((file) => quote(file));
  const files = listed(names, 'and', 5);
  const conditions = [repair.remaining.length > 0 && 'nothing is in doubt', files && `you have committed ${files}`];
  const note = `Lines, paths and source.revision change together. Run \`refresh\` again when ${conditions.filter(Boolean).join(' and ')}.`;
  return { ...repair, notes: [...repair.notes, note] };
}

/** The cited files that differ from HEAD's, so that no commit yet has what the new lines would mean. */
async function uncommittedAmong(placed: readonly Placed[], tree: Snapshot, head: Snapshot): Promise<string[]> {
  const pathOf = ({ now, citation }: Placed): string => (now ?? citation.target).path;
  const read = new Set(placed.filter(({ citation }) => citation.id !== null).map(pathOf));
  const paths = [...new Set(placed.map(pathOf))];
  const same = await Promise.all(
    paths.map((path) => (read.has(path) ? isSameFile(tree, head, path) : tree.kind(path) === head.kind(path))),
  );
  return paths.filter((_, at) => !same[at]);
}

/** Every review of the package is now either folded into it or lapsed. */
function deleteReviews({ document: { path }, reviews, governing }: Records, repair: Repair): void {
  const folded = new Set(governing.values());
  for (const review of reviews) {
    if (review.value.document !== path && !folded.has(review)) continue;
    repair.files.push(deletionOf(review));
    repair.changes.push(`${review.path}: ${folded.has(review) ? 'folded in' : 'lapsed'}, and deleted`);
  }
}

/** A scope that kept its old name would leave all that lives in it uncovered. */
async function followScopes(doc: PackageDoc, head: Snapshot, { side }: Context, repair: Repair): Promise<void> {
  const { snapshot: from } = await scanOf(doc, side);
  const scopes = doc.data.document.coverage.flatMap(({ scope, excluded }, row) => [
    { written: scope, pointer: `/coverage/${row}/scope` },
    ...(excluded ?? []).map((written, at) => ({ written, pointer: `/coverage/${row}/excluded/${at}` })),
  ]);
  async function renameOf({ written }: { written: string }): Promise<string | null> {
    const path = repositoryPath(doc, written);
    if (path === null || from.kind(path) === 'missing') return null;
    const followed = await followPath(path, from, head, side.history);
    // A folder that was there before holds more than the scan looked at.
    return followed.state === 'moved' && from.kind(followed.path) === 'missing'
      ? packagePath(doc, followed.path)
      : null;
  }
  const renamed = await Promise.all(scopes.map(renameOf));
  for (const [at, { written, pointer }] of scopes.entries()) {
    const path = renamed[at];
    if (!path) continue;
    repair.edits.push({ pointer, set: path });
    repair.changes.push(`coverage: renamed ${quote(written)} -> ${quote(path)}`);
  }
}
