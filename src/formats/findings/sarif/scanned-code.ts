// Which code `import` reads a scan against: that of --revision, else the commit that the scan names, else the work tree.
import { CannotRun } from '../../../model/errors.js';
import type { Snapshot } from '../../../model/snapshot.js';
import type { SarifImport } from '../../../model/tools.js';
import { quote } from '../../../text/phrases.js';
import type { Findings } from '../document.js';
import { commitsOfRun, firstKnown } from './commits.js';
import type { Run } from './sarif.schema.js';
import { type ScannerRun, scanOf } from './scan.js';

export async function readScans(
  runs: readonly Run[],
  sources: ReadonlyMap<string, string>,
  { revision, side, path, root, checkout }: SarifImport<Findings>,
): Promise<{ scans: ScannerRun[]; code: Snapshot; notes: string[] }> {
  async function against(tree: Snapshot, commits: readonly (Snapshot | null)[] = []): Promise<ScannerRun[]> {
    const files = { ...checkout, paths: new Set(await tree.paths()) };
    const destination = { tree, side, path, root, sources };
    return Promise.all(runs.map((run, index) => scanOf(run, files, { ...destination, scanned: commits[index] })));
  }
  if (revision) return { scans: await against(revision), code: revision, notes: [] };

  const commits = await Promise.all(runs.map((run) => firstKnown(commitsOfRun(run), side.history)));
  const shared = commits.every((one) => one?.commit === commits[0]?.commit) ? commits[0] : null;
  let code = shared ?? side.tree;
  let scans = await against(code, shared ? [] : commits);
  // A scanner names HEAD even when it scanned changes that are not committed. What it quotes shows which it was.
  if (shared && doubtsIn(scans) > 0 && shared.commit === (await side.history?.parent(side.tree))?.commit) {
    const uncommitted = await against(side.tree);
    if (doubtsIn(uncommitted) < doubtsIn(scans)) [code, scans] = [side.tree, uncommitted];
  }
  const notes = code.commit
    ? [
        `Read against commit ${code.commit.slice(0, 12)}, which the scan names. \`refresh\` brings the anchors to today's lines.`,
      ]
    : [];
  for (const [index, scan] of scans.entries()) {
    refuseOtherCode(scan, commits[index] ? undefined : commitsOfRun(runs[index] as Run)[0], side.history !== null);
  }
  return { scans, code, notes };
}

const doubtsIn = (scans: readonly ScannerRun[]): number =>
  scans.flatMap(({ misfits, bases, drafts }) => [
    ...misfits,
    ...bases.filter((basis) => basis === 'moved'),
    ...drafts.filter(({ places }) => places.length === 0),
  ]).length;

function refuseOtherCode(
  { scanner, misfits: [misfit], bases }: ScannerRun,
  lacked: string | undefined,
  isClone: boolean,
): void {
  const theScan = `The scan of ${quote(scanner.name)} quotes no code, and`;
  if (lacked && isClone && bases.includes('numbers')) {
    throw new CannotRun(
      `${theScan} is of commit ${lacked}, which this clone lacks. Run \`git fetch origin ${lacked}\`, or name a commit with the same code with --revision.`,
    );
  }
  if (misfit) {
    throw new CannotRun(
      `${theScan} seems to be of other code: line ${misfit.line} of ${quote(misfit.path)} has no column ${misfit.column}. Scan again, or name the commit that was scanned with --revision.`,
    );
  }
}
