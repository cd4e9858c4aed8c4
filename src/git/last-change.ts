// Finds the commit that last changed each file, as `git rev-list -1 COMMIT -- PATH` does, but in one walk for many
// files.
import type { LimitFunction } from 'p-limit';
import { MAX_VERSIONS } from '../model/snapshot.js';
import {
  asInput,
  cannotStart,
  type GitDirectory,
  git,
  gitFailed,
  PLAIN_LOG,
  splitOutput,
  startGit,
} from './process.js';

/** Up to this many files, a process for each is as quick as one walk for all. */
const FEW_FILES = 4;

const WALK = ['--first-parent', '-m', '--root', '--no-renames', '--name-only', '-z', '--format=/%H %P', '--stdin'];

interface CommitChange {
  commit: string;
  /** A merge's parents after the first. */
  merged: string[];
  paths: string[];
}

/** The newest commits that changed the file, each before its parents. */
export async function commitsChanging(directory: GitDirectory, path: string, from: string): Promise<string[]> {
  return splitOutput(
    await git(directory, ['rev-list', '--topo-order', `--max-count=${MAX_VERSIONS}`, from, '--', path]),
  );
}

/** Path to commit id. A path that no commit holds is left out. Throws `CannotRun`. */
export async function lastChanges(
  directory: GitDirectory,
  from: string,
  wanted: readonly string[],
  limit: LimitFunction,
): Promise<Map<string, string>> {
  const answers = new Map<string, string>();

  async function findOne(start: string, path: string): Promise<void> {
    const id = (await limit(() => git(directory, ['rev-list', '--max-count=1', start, '--', path]))).trim();
    if (id !== '') answers.set(path, id);
  }

  async function find(start: string, paths: readonly string[]): Promise<void> {
    // `git log --stdin` reads one path a line, so a path with a line break is looked up alone.
    const together = new Set(paths.length > FEW_FILES ? paths.filter((path) => !/[\r\n]/.test(path)) : []);
    const changes = together.size > 0 ? await limit(() => firstParentChanges(directory, start, together)) : [];
    const alone = paths.filter((path) => !together.has(path));
    await Promise.all([...changes.map(resolveChange), ...alone.map((path) => findOne(start, path))]);
  }

  /**
   * A merge changed a file only if it differs from every parent. Otherwise the search goes on in the first equal
   * parent.
   */
  async function resolveChange({ commit, merged: [parent, ...later], paths }: CommitChange): Promise<void> {
    if (parent === undefined) {
      for (const path of paths) answers.set(path, commit);
      return;
    }
    const diff = await limit(() =>
      git(directory, ['diff-tree', '-r', '-z', '--name-only', '--no-renames', parent, commit]),
    );
    const differing = new Set(splitOutput(diff, '\0'));
    const [changed, unchanged] = [
      paths.filter((path) => differing.has(path)),
      paths.filter((path) => !differing.has(path)),
    ];
    await Promise.all([
      find(parent, unchanged),
      changed.length > 0 && resolveChange({ commit, merged: later, paths: changed }),
    ]);
  }

  await find(from, wanted);
  return answers;
}

/** For each path, the newest commit on the first-parent line that differs there from its first parent. */
function firstParentChanges(
  directory: GitDirectory,
  from: string,
  paths: ReadonlySet<string>,
): Promise<CommitChange[]> {
  return new Promise((resolve, reject) => {
    const child = startGit(directory, [
      '-c',
      'log.diffMerges=separate',
      '-c',
      'log.follow=false',
      'log',
      ...PLAIN_LOG,
      ...WALK,
    ]);
    const remaining = new Set(paths);
    const changes: CommitChange[] = [];
    let unfinished = '';
    let stderr = '';

    function read(record: string): void {
      // The format starts each commit with a slash, which no path does. A line break precedes a commit's first path.
      if (record.startsWith('/')) {
        const [commit = '', , ...merged] = record.slice(1).trim().split(' ');
        changes.push({ commit, merged, paths: [] });
      } else {
        const path = record.replace(/^\n/, '');
        if (remaining.delete(path)) changes.at(-1)?.paths.push(path);
      }
    }

    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      const records = (unfinished + chunk).split('\0');
      unfinished = records.pop() ?? '';
      for (const record of records) read(record);
      // Every path has its answer, so the rest of history is not needed.
      if (remaining.size === 0) child.kill();
    });
    child.stderr.on('data', (chunk: Buffer) => {
      stderr += chunk;
    });
    child.on('error', (error) => reject(cannotStart(error)));
    child.on('close', (status) => {
      if (status === 0 || remaining.size === 0) resolve(changes.filter((change) => change.paths.length > 0));
      else reject(gitFailed(['log'], stderr));
    });
    child.stdin.end(asInput([from, '--', ...paths]));
  });
}
