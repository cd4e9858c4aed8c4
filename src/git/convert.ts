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
  staged: (path: string) => Promise<FileRead | null>,
): Promise<Map<string, FileRead>> {
  const attribute = await attributesOf(directory, [...files.keys()]);
  async function mayConvert([path, read]: [string, FileRead]): Promise<boolean> {
    if (CONVERTING_ATTRIBUTES.some((name) => attribute(path, name))) return true;
    if (!hasCrlf(read)) return false;
    // Where git guesses what is text, a file that it has with CRLF keeps that. `git hash-object` does not know this.
    const isGuessed = attribute(path, 'text') === 'auto' || !(attribute(path, 'text') || attribute(path, 'eol'));
    return !isGuessed || !hasCrlf(await staged(path));
  }
  const chosen = await Promise.all([...files].map(mayConvert));
  const paths = [...files.keys()].filter((_, at) => chosen[at]);
  return paths.length === 0 ? new Map() : storeAndRead(directory, paths);
}

const hasCrlf = (read: FileRead | null): boolean => read !== null && 'bytes' in read && read.bytes.includes('\r\n');

async function attributesOf(
  directory: GitDirectory,
  paths: readonly string[],
): Promise<(path: string, name: string) => string | undefined> {
  const input = paths.map((path) => `${path}\0`).join('');
  const output = input && (await git(directory, ['check-attr', '--stdin', '-z', '--all'], input));
  // Each answer is three records: the path, the attribute and its value.
  const values = new Map([...output.matchAll(/([^\0]*\0[^\0]*)\0([^\0]*)\0/g)].map(([, key, value]) => [key, value]));
  return (path, name) => values.get(`${path}\0${name}`);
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
