// How old a package is. `refresh` moves `source.revision`, so that does not say which commit was scanned.
import { recordsOf } from '../../../citations/ledger/records.js';
import { type Version, versionsOf } from '../../../citations/versions.js';
import { parseJson } from '../../../json/parse.js';
import { isObject } from '../../../model/json.js';
import type { Side } from '../../../model/side.js';
import type { Snapshot } from '../../../model/snapshot.js';
import type { ScanAge } from '../../../model/tools.js';
import { counted } from '../../../text/phrases.js';
import { citing, type PackageDoc, revisionOf } from '../citations.js';

/** As the lock has it. A lock of version 1 does not, and then the first version with this `scan_job_id` says. */
export async function scannedRevision(doc: PackageDoc, side: Side): Promise<string> {
  const { lock } = await recordsOf(citing.documentOf(doc), side);
  if (!lock) return revisionOf(doc);
  const scanned = 'value' in lock ? lock.value.scanned : null;
  if (scanned?.scan_job_id === doc.data.document.scan_job_id) return scanned.revision;
  return (await firstOfJob(doc, side))?.revision ?? revisionOf(doc);
}

async function firstOfJob(doc: PackageDoc, { history, tree }: Side): Promise<(Version & { revision: string }) | null> {
  const versions = versionsOf(history, tree, doc.path);
  let first = null;
  for (let index = 0, version = await versions(0); version; version = await versions(++index)) {
    const read = await version.tree.read(version.path);
    const parsed = 'bytes' in read && parseJson(read.bytes);
    const { scan_job_id, source } = parsed && 'json' in parsed && isObject(parsed.json.value) ? parsed.json.value : {};
    const revision = isObject(source) && String(source.revision).toLowerCase();
    if (scan_job_id !== doc.data.document.scan_job_id || !revision || !/^[\da-f]{7,64}$/.test(revision)) break;
    first = { ...version, revision };
  }
  return first;
}

/** The commit that was scanned or, when a squash has dropped that, the one that brought the scan. */
export async function scannedCode(doc: PackageDoc, side: Side): Promise<{ revision: string; tree: Snapshot | null }> {
  const revision = await scannedRevision(doc, side);
  return { revision, tree: (await side.history?.commit(revision)) ?? (await firstOfJob(doc, side))?.tree ?? null };
}

export async function ageOf(doc: PackageDoc, side: Side): Promise<ScanAge | null> {
  const { history } = side;
  const head = history && (side.tree.commit ?? (await history.parent(side.tree))?.commit);
  if (!head) return null;
  const { revision, tree } = await scannedCode(doc, side);
  const from = tree?.commit;
  const commits =
    from && !(history.isShallowEdge(from) && !from.startsWith(revision))
      ? await history.countCommits(from, head)
      : null;
  const id = revision.slice(0, 12);
  const sentence =
    commits === null
      ? `The scan is of commit ${id}. How long ago that was is not known, since some history is missing here.`
      : from?.startsWith(revision)
        ? `The code was scanned ${counted(commits, 'commit')} ago, at ${id}.`
        : `The scan was committed ${counted(commits, 'commit')} ago. It is of commit ${id}, which is not in this repository.`;
  return { revision, commits_ago: commits, sentence };
}
