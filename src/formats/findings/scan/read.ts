// Reads the change's own scan against the code that is checked out, and follows its results to the head.
import { follow } from '../../../citations/follow.js';
import { followPath, isSameFile } from '../../../citations/follow-path.js';
import { citedOf, isInDoubt, stands } from '../../../citations/status.js';
import { groupBy } from '../../../collections/groups.js';
import { once } from '../../../collections/memo.js';
import { isIntact, type Place, type Status } from '../../../model/citation.js';
import { CannotRun } from '../../../model/errors.js';
import type { OwnScan, Side } from '../../../model/side.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { quote } from '../../../text/phrases.js';
import { inBatches } from '../batches.js';
import { followingFindings } from '../changed-code.js';
import type { FindingsDoc } from '../document.js';
import type { Located } from '../located.js';
import { commitsOfRun, firstKnown } from '../sarif/commits.js';
import type { Draft } from '../sarif/draft.js';
import { runsOf } from '../sarif/log.js';
import { distinctDrafts } from '../sarif/merge.js';
import type { Run } from '../sarif/sarif.schema.js';
import { type ScannerRun, scanOf } from '../sarif/scan.js';
import { statusOfFile } from '../whole-file.js';

/** A result, located at the head. Its finding has no id. */
export interface Result extends Located {
  /** What the target branch has added since the base is why the test merge has it. */
  isOfTarget: boolean;
}

export interface ReadScan {
  /** Without their drafts, which keep the whole SARIF in memory. */
  runs: Omit<ScannerRun, 'drafts'>[];
  results: Result[];
  /** Stands in for a document: it has the rules of the results, and no findings. */
  doc: FindingsDoc;
}

export async function readScan(scan: OwnScan, head: Side, base: Side | null): Promise<ReadScan> {
  const { code, checkout } = scan;
  const logs = scan.logs.flatMap((read) => runsOf(read()));
  const files = { ...checkout, paths: new Set(await code.paths()) };
  await refuseOtherCode(logs, scan, head, base);
  const destination = { tree: code, side: head, root: '', sources: new Map() };
  const runs = await Promise.all(logs.map((run) => scanOf(run, files, destination)));
  for (const { scanner, misfits } of runs) {
    const [misfit] = misfits;
    if (!misfit) continue;
    const why = `line ${misfit.line} of ${quote(misfit.path)} has no column ${misfit.column}`;
    throw new CannotRun(`The scan of ${quote(scanner.name)} seems to be of other code: ${why}. Scan again.`);
  }
  const drafts = distinctDrafts(runs);
  const rules = [...groupBy(drafts, ({ finding }) => finding.rule_id).values()].flatMap(
    ([first]) => first?.rule() ?? [],
  );
  const data = { revision: null, taxonomy: { version: '1', rules }, sources: new Map(), rows: [] };
  const doc = { path: '', root: '', data } as unknown as FindingsDoc;
  const results = await inBatches(drafts, toHead(scan, head, doc));
  return { runs: runs.map(({ drafts: _, ...run }) => run), results, doc };
}

/** A scan of other code would pass whatever the change adds. */
async function refuseOtherCode(runs: readonly Run[], scan: OwnScan, head: Side, base: Side | null): Promise<void> {
  const { code, commit, target } = scan;
  const edited = once(async () => {
    const paths = await head.tree.paths();
    const mayDiffer = paths.filter((path) => !base || base.tree.blobId(path) !== (head.tree.blobId(path) ?? ''));
    const isSame = await Promise.all(mayDiffer.map((path) => base && isSameFile(base.tree, head.tree, path)));
    return mayDiffer.filter((_, index) => !isSame[index]);
  });
  async function hasEditedFilesOf(tree: Snapshot): Promise<boolean> {
    return !(await Promise.all((await edited()).map((path) => isSameFile(tree, code, path)))).includes(false);
  }
  for (const run of runs) {
    const ids = commitsOfRun(run);
    const named = ids.some((id) => commit?.startsWith(id.toLowerCase())) ? null : await firstKnown(ids, head.history);
    if (!named || (await hasEditedFilesOf(named))) continue;
    throw new CannotRun(
      `The scan of ${quote(run.tool.driver.name)} is of commit ${named.commit?.slice(0, 12)}, and other code is checked out. Scan again.`,
    );
  }
  if (!base || code === head.tree || (await edited()).length === 0 || (await hasEditedFilesOf(head.tree))) return;
  if ((await hasEditedFilesOf(base.tree)) || (target && (await hasEditedFilesOf(target)))) {
    throw new CannotRun(
      'The code that is checked out has none of this change, so its scan says nothing of it. Check out and scan the change; in a workflow, use the event pull_request.',
    );
  }
}

function toHead({ code, target }: OwnScan, head: Side, doc: FindingsDoc): (draft: Draft) => Promise<Result> {
  const following = followingFindings(head);
  const isTargets = async (place: Place): Promise<boolean> =>
    target !== null && stands(await follow({ tree: code, place }, target, following));

  /** Null for lines that only the target branch has. */
  async function atHead(place: Place): Promise<Status | null> {
    const isSame = place.kind === 'code' && (await isSameFile(code, head.tree, place.path));
    const status = isSame ? holding(place) : await follow({ tree: code, place }, head.tree, following);
    if (isIntact(status)) return status;
    // Both branches may have edited one call.
    const cited = status.state === 'stale' && status.isGap ? null : citedOf(status);
    return cited && !(await isTargets(place)) ? holding({ kind: 'code', ...cited }) : null;
  }

  return async ({ finding, places }) => {
    const result = (statuses: Status[], isOfTarget: boolean, file?: string): Result => ({
      finding,
      pointer: '',
      doc,
      anchors: [],
      statuses,
      file,
      review: null,
      isOfTarget,
    });
    if (finding.file && places.length === 0) {
      const followed = await followPath(finding.file, code, head.tree, head.history);
      const file = followed.state === 'moved' ? followed.path : finding.file;
      const status = statusOfFile(file, head.tree);
      return result([status], !stands(status), file);
    }
    const statuses = await Promise.all(places.map(atHead));
    if (statuses.every((status) => status !== null)) return result(statuses, statuses.some(isInDoubt));
    return result(
      statuses.filter((status) => status !== null),
      true,
    );
  };
}

function holding(now: Extract<Place, { kind: 'code' }>): Status {
  const { path, start_line, end_line } = now;
  return { state: 'holds', now, cited: { path, start_line, end_line } };
}
