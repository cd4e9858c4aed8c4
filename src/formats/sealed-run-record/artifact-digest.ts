// Checks the digest of a file or a folder: first over its bytes, then over its canonical JSON.

import { readCited } from '../../citations/cited-file.js';
import { remember } from '../../collections/memo.js';
import { firstIndex } from '../../collections/sorted.js';
import { canonical, sha256 } from '../../json/canonical.js';
import { isLfsPointer } from '../../json/decode.js';
import { parseJson } from '../../json/parse.js';
import type { Unreadable } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import { valuesOutsideDomain } from './value-domain.js';

type DigestCheck =
  | { state: 'holds' | 'missing' }
  | { state: 'differs'; actual: string; lineEndsOnly: boolean }
  | ({ state: 'unreadable'; path: string } & Unreadable);

/** The ways to take a digest, tried in this order. `lf` and `crlf` only explain a mismatch. */
const FORMS = {
  bytes: sha256,
  canonical(bytes: Buffer): string {
    const read = parseJson(bytes);
    return 'json' in read && valuesOutsideDomain(read.json).length === 0
      ? sha256(canonical(read.json.value))
      : sha256(bytes);
  },
  lf: (bytes: Buffer): string => withLineEnds(bytes, '\n'),
  crlf: (bytes: Buffer): string => withLineEnds(bytes, '\r\n'),
};

type Form = keyof typeof FORMS;
type Digest = string | (Unreadable & { path: string });

const DIRECTORY_PROTOCOL = 'eval-quality/directory/v1';
const MAX_LFS_POINTER_BYTES = 1024;

const digestsOfTree = new WeakMap<Snapshot, Map<string, Promise<Digest>>>();

function withLineEnds(bytes: Buffer, lineEnd: string): string {
  return sha256(Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, lineEnd), 'latin1'));
}

export async function checkDigest(tree: Snapshot, path: string, expected: string): Promise<DigestCheck> {
  const actual = await digestOf(tree, path, 'bytes');
  if (typeof actual !== 'string') {
    return actual.unreadable.kind === 'missing' ? { state: 'missing' } : { state: 'unreadable', ...actual };
  }
  const holdsAs = async (form: Form): Promise<boolean> => (await digestOf(tree, path, form)) === expected;
  if (actual === expected || (await holdsAs('canonical'))) return { state: 'holds' };
  return { state: 'differs', actual, lineEndsOnly: (await holdsAs('lf')) || (await holdsAs('crlf')) };
}

function digestOf(tree: Snapshot, path: string, form: Form): Promise<Digest> {
  const digests = remember(digestsOfTree, tree, () => new Map());
  const take = tree.kind(path) === 'directory' ? folderDigest : fileDigest;
  return remember(digests, `${form} ${path}`, () => take(tree, path, form));
}

async function fileDigest(tree: Snapshot, path: string, form: Form): Promise<Digest> {
  const read = await tree.read(path);
  if ('bytes' in read && !isLfsPointer(read.bytes.toString('latin1', 0, MAX_LFS_POINTER_BYTES)))
    return FORMS[form](read.bytes);
  // `readCited` says why. It can succeed only if the file was replaced a moment ago.
  const cited = await readCited(tree, path);
  return { path, unreadable: 'unreadable' in cited ? cited.unreadable : { kind: 'unsteady' } };
}

async function folderDigest(tree: Snapshot, folder: string, form: Form): Promise<Digest> {
  const paths = await tree.paths();
  const prefix = folder === '' ? '' : `${folder}/`;
  const start = firstIndex(paths.length, (index) => (paths[index] ?? '') >= prefix);
  const end = firstIndex(paths.length, (index) => index >= start && !paths[index]?.startsWith(prefix));
  const digests = await Promise.all(
    paths.slice(start, end).map(async (path) => [path.slice(prefix.length), await digestOf(tree, path, form)] as const),
  );
  const members: [string, string][] = [];
  for (const [name, digest] of digests) {
    if (typeof digest !== 'string') return digest;
    members.push([name, digest]);
  }
  return sha256(canonical({ protocol: DIRECTORY_PROTOCOL, members: Object.fromEntries(members) }));
}
