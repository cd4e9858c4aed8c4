import { type GitDirectory, git, PLAIN_LOG } from './process.js';

export interface FileVersion {
  commit: string;
  /** Where the file was in that commit. */
  path: string;
  /** The committer's date, in ISO 8601. */
  date: string;
  subject: string;
}

/** A commit's line, then a status letter for each parent and one path; a rename or a copy has the old path first. */
const ENTRY = /([0-9a-f]{40,64}) (\S+) ([^\0]*)\0[\n\0]?(?:([RC])\d+\0[^\0]*|([A-Z]+))\0([^\0]*)\0/g;

/** The commits that added or changed the file, oldest first, following renames. */
export async function fileLog(directory: GitDirectory, path: string, from: string): Promise<FileVersion[]> {
  const walk = ['--follow', '-M', '-c', '--root', '--topo-order', '--name-status', '-z', '--format=%H %cI %s'];
  const log = await git(directory, ['log', ...PLAIN_LOG, ...walk, from, '--', path]);
  const versions: FileVersion[] = [];
  for (const [, commit = '', date = '', subject = '', copied, status, pathThen = ''] of log.matchAll(ENTRY)) {
    if (!status?.includes('D')) versions.push({ commit, path: pathThen, date, subject });
    // A copy starts a new file, so the history of its source is left out.
    if (copied === 'C') break;
  }
  return versions.reverse();
}
