// A finding with a `file` and no anchor is about all of that file.
import { readCited } from '../../citations/cited-file.js';
import { FILE_GONE, followPath, isSameFile } from '../../citations/follow-path.js';
import { fileHashOf } from '../../citations/ledger/pin.js';
import { layoutHash } from '../../citations/text/layout-hash.js';
import { removalOf } from '../../citations/versions.js';
import { sha256 } from '../../json/canonical.js';
import type { Status } from '../../model/citation.js';
import type { Files } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { resolvePath } from '../../text/paths.js';
import { type FindingsDoc, isOnWholeFile } from './document.js';
import type { Finding } from './findings.schema.js';

/** The file's path in the repository; null for any other finding. */
export const wholeFileOf = (finding: Finding, root: string): string | null =>
  isOnWholeFile(finding) ? resolvePath(root, finding.file as string) : null;

/** Many scanners put a result about a whole file on its first line, as they do with every advisory of a lock file. */
export const mayBeAboutFile = (finding: Finding): boolean =>
  isOnWholeFile(finding) ||
  (!!finding.scanner && finding.anchors.some((one) => one.kind === 'code' && one.end_line === 1));

/** The file may have been renamed since a document or a review named it. */
export async function pathNow(path: string, { tree, history }: Files): Promise<string> {
  return (tree.kind(path) === 'missing' && (await removalOf(history, tree, path))?.renamedTo) || path;
}

/** Null when it cannot be read. Text has the same hash with either line end. */
export async function hashOfFile(tree: Snapshot, path: string): Promise<string | null> {
  const file = await readCited(tree, path);
  if ('text' in file) return fileHashOf(file);
  const read = await tree.read(path);
  return 'bytes' in read ? sha256(read.bytes) : null;
}

export async function layoutOfFile(tree: Snapshot, path: string): Promise<string | null> {
  const file = await readCited(tree, path);
  return 'text' in file ? layoutHash(tree, { kind: 'code', path, start_line: 1, end_line: file.lineCount }) : null;
}

export function statusOfFile(path: string, tree: Snapshot): Status {
  return tree.kind(path) === 'file' ? { state: 'holds', now: { kind: 'path', path }, cited: null } : FILE_GONE;
}

/** What became of a file of `from` in `to`, and its path there. It is stale once more than its layout is edited. */
export async function followFile(path: string, from: Snapshot, to: Files): Promise<{ file: string; status: Status }> {
  const followed = from.kind(path) === 'file' ? await followPath(path, from, to.tree, to.history) : null;
  const file = followed?.state === 'moved' ? followed.path : followed?.state === 'in-place' ? path : null;
  if (file === null) return { file: path, status: FILE_GONE };
  const agree = async (measure: typeof hashOfFile): Promise<boolean> => {
    const [before, after] = await Promise.all([measure(from, path), measure(to.tree, file)]);
    return before !== null && before === after;
  };
  const stands =
    (await isSameFile(from, to.tree, path, file)) || (await agree(hashOfFile)) || (await agree(layoutOfFile));
  return {
    file,
    status: stands ? statusOfFile(file, to.tree) : { state: 'stale', loss: { kind: 'edited' }, cited: null },
  };
}

/** The code as it was when the document was last written. A finding about a whole file has no hash to say so. */
export async function writtenAt({ path }: FindingsDoc, { tree, history }: Files): Promise<Snapshot | null> {
  return history && ((await history.lastChange(path, tree)) ?? history.parent(tree));
}
