// Turns files on disk into the bytes that `git add` would store.
import { tmpdir } from 'node:os';
import type { FileRead } from '../model/snapshot.js';
import { ObjectStore } from './objects.js';
import { asInput, type GitDirectory, git, quotedForGit, splitOutput } from './process.js';
import { makeScratch, removeScratch } from './scratch.js';

/** These attributes can change any file. Other conversions affect only files with CRLF line ends. */
const CONVERTING_ATTRIBUTES = ['filter', 'ident', 'working-tree-encoding'];

/** The files that git may convert, as it would store them. `files` maps each path to its content on disk. */
export async function convertedFiles(
  directory: GitDirectory,
  files: ReadonlyMap<string, FileRead>,
): Promise<Map<string, FileRead>> {
  const marked = await withConvertingAttribute(directory, [...files.keys()]);
  const paths = [...files]
    .filter(([path, read]) => marked.has(path) || ('bytes' in read && read.bytes.includes('\r\n')))
    .map(([path]) => path);
  return paths.length === 0 ? new Map() : storeAndRead(directory, paths);
}

async function withConvertingAttribute(directory: GitDirectory, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const input = paths.map((path) => `${path}\0`).join('');
  // Each answer is three records: the path, the attribute and its value.
  const records = splitOutput(
    await git(directory, ['check-attr', '--stdin', '-z', ...CONVERTING_ATTRIBUTES], input),
    '\0',
  );
  return new Set(records.filter((_, at) => at % 3 === 0 && records[at + 2] !== 'unspecified'));
}

/** The blobs go to a temporary folder, so that the repository is left as it was. */
async function storeAndRead({ cwd, env }: GitDirectory, paths: readonly string[]): Promise<Map<string, FileRead>> {
  const scratch = makeScratch(tmpdir());
  const directory = { cwd, env: { ...env, GIT_OBJECT_DIRECTORY: scratch } };
  const objects = new ObjectStore(directory, null);
  try {
    const settings = ['-c', 'core.safecrlf=false', '-c', 'core.looseCompression=0'];
    const args = [...settings, 'hash-object', '-w', '--stdin-paths'];
    const ids = splitOutput(await git(directory, args, asInput(paths.map(quotedForGit))));
    return new Map(
      await Promise.all(paths.map(async (path, at) => [path, await objects.blob(ids[at] ?? '')] as const)),
    );
  } finally {
    await objects.close();
    removeScratch(scratch);
  }
}
