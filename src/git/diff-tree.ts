// Asks git which files of a group are renames of each other. Each group becomes two commits of a scratch repository.
import type { Snapshot } from '../model/snapshot.js';
import { asInput, type GitDirectory, git, quotedForGit, splitOutput, withAlternates } from './process.js';
import { removeScratch, scratchRepository } from './scratch.js';

/** A file that one snapshot has and another lacks. */
export interface Candidate {
  tree: Pick<Snapshot, 'read'>;
  path: string;
  id: string;
  /** Set for content that git does not have. Any other is a blob, which may have to be fetched to be measured. */
  sizeOnDisk: number | null;
}

export interface Group {
  deleted: readonly Candidate[];
  added: readonly Candidate[];
}

export interface Rename {
  from: string;
  to: string;
  /** Git's similarity index, from 50 to 100. */
  score: number;
}

export interface ObjectFolders {
  objectFormat: string;
  /** Where the repository's blobs are. */
  objectsDirs: readonly string[];
  scratchParent: string;
}

/** Files on disk are read this many at a time, which bounds the memory that they take. */
export const FILES_AT_ONCE = 500;

const QUICK_WRITES = ['-c', 'core.fsync=none', '-c', 'pack.compression=0', '-c', 'fastimport.unpackLimit=0'];

/** Nothing is checked out, so a name that this system forbids, such as `aux.c` on Windows, does no harm. */
const ANY_NAME = ['-c', 'core.protectNTFS=false', '-c', 'core.protectHFS=false'];

/** Otherwise glibc returns memory to the system after each object, which takes nine tenths of the time. */
const KEEP_MEMORY = { MALLOC_TOP_PAD_: '4000000' };

/** The renames of each group. Every blob must have been fetched. */
export async function renamesInGroups(groups: readonly Group[], folders: ObjectFolders): Promise<Rename[][]> {
  const scratch = await scratchRepository(folders.scratchParent, folders.objectFormat);
  try {
    const directory = withAlternates({ ...scratch, env: { ...scratch.env, ...KEEP_MEMORY } }, ...folders.objectsDirs);
    const args = [...QUICK_WRITES, ...ANY_NAME, 'fast-import', '--quiet'];
    const commits = splitOutput(await git(directory, args, asImport(groups)));
    return await renamesOfCommits(directory, commits);
  } finally {
    removeScratch(scratch.cwd);
  }
}

/** Input for `git fast-import`, which then prints the id of each group's second commit. */
async function* asImport(groups: readonly Group[]): AsyncGenerator<string | Buffer> {
  const files = groups.flatMap(({ deleted, added }) => [...deleted, ...added]);
  const onDisk = [...new Map(files.filter((file) => file.sizeOnDisk !== null).map((file) => [file.id, file])).values()];
  for (let at = 0; at < onDisk.length; at += FILES_AT_ONCE) {
    for (const read of await Promise.all(
      onDisk.slice(at, at + FILES_AT_ONCE).map(({ tree, path }) => tree.read(path)),
    )) {
      if ('bytes' in read) yield Buffer.concat([Buffer.from(`blob\ndata ${read.bytes.length}\n`), read.bytes]);
    }
  }
  const commitOf = (side: readonly Candidate[]): string =>
    'commit refs/heads/groups\nmark :1\ncommitter <> 0 +0000\ndata 0\ndeleteall\n' +
    `${asInput(side.map(({ id, path }) => `M 100644 ${id} ${quotedForGit(path)}`))}\n`;
  for (const { deleted, added } of groups) yield `${commitOf(deleted)}${commitOf(added)}get-mark :1\n`;
}

async function renamesOfCommits(directory: GitDirectory, commits: readonly string[]): Promise<Rename[][]> {
  // Without `-l0`, git gives up on a large group and still exits with 0.
  const options = ['--stdin', '--always', '-r', '-z', '-M', '-l0', '--name-status', '--diff-filter=R'];
  const records = splitOutput(await git(directory, ['diff-tree', ...options], asInput(commits)), '\0');
  const renames = new Map(commits.map((id): [string, Rename[]] => [id, []]));
  // A commit's id is followed by three records for each rename, such as `R087`, `old.py` and `new.py`.
  for (let at = 0, commit = ''; at < records.length; ) {
    const record = records[at++] ?? '';
    if (renames.has(record)) commit = record;
    else
      renames.get(commit)?.push({ score: Number(record.slice(1)), from: records[at++] ?? '', to: records[at++] ?? '' });
  }
  return [...renames.values()];
}
