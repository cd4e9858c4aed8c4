// The commit that last changed a file, as `git rev-list -1 COMMIT -- PATH` finds it, without a process for each of many files.
import type { LimitFunction } from 'p-limit';
import { MAX_VERSIONS } from '../model/snapshot.js';
import { asInput, cannotStart, type GitDirectory, git, gitFailed, PLAIN_LOG, recordsOf, startGit } from './process.js';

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
export async function commitsChanging(place: GitDirectory, path: string, from: string): Promise<string[]> {
  return recordsOf(await git(place, ['rev-list', '--topo-order', `--max-count=${MAX_VERSIONS}`, from, '--', path]));
}

/** Path to commit id. A path that no commit holds is left out. Throws `CannotRun`. */
export async function lastChanges(
  place: GitDirectory,
  from: string,
  wanted: readonly string[],
  inTurn: LimitFunction,
): Promise<Map<string, string>> {
  const answers = new Map<string, string>();

  async function findOne(start: string, path: string): Promise<void> {
    const id = (await inTurn(() => git(place, ['rev-list', '--max-count=1', start, '--', path]))).trim();
    if (id !== '') answers.set(path, id);
  }

  async function find(start: string, paths: readonly string[]): Promise<void> {
    // The walk reads its paths as lines.
    const together = new Set(paths.length > FEW_FILES ? paths.filter((path) => !/[\r\n]/.test(path)) : []);
    const changes = together.size > 0 ? await inTurn(() => firstParentChanges(place, start, together)) : [];
    const alone = paths.filter((path) => !together.has(path));
    await Promise.all([...changes.map(settle), ...alone.map((path) => findOne(start, path))]);
  }

  /** A merge changed a file only when no parent had it so. Else the first parent that did is followed. */
  async function settle({ commit, merged: [parent, ...later], paths }: CommitChange): Promise<void> {
    if (parent === undefined) {
      for (const path of paths) answers.set(path, commit);
      return;
    }
    const diff = await inTurn(() =>
      git(place, ['diff-tree', '-r', '-z', '--name-only', '--no-renames', parent, commit]),
    );
    const differing = new Set(recordsOf(diff, '\0'));
    const [changed, taken] = [
      paths.filter((path) => differing.has(path)),
      paths.filter((path) => !differing.has(path)),
    ];
    await Promise.all([find(parent, taken), changed.length > 0 && settle({ commit, merged: later, paths: changed })]);
  }

  await find(from, wanted);
  return answers;
}

/** For each path, the newest commit on the first-parent line that differs there from its first parent. */
function firstParentChanges(place: GitDirectory, from: string, paths: ReadonlySet<string>): Promise<CommitChange[]> {
  return new Promise((resolve, reject) => {
    const child = startGit(place, [
      '-c',
      'log.diffMerges=separate',
      '-c',
      'log.follow=false',
      'log',
      ...PLAIN_LOG,
      ...WALK,
    ]);
    const open = new Set(paths);
    const changes: CommitChange[] = [];
    let unfinished = '';
    let stderr = '';

    function read(record: string): void {
      // No path starts with a slash, and a line break parts a commit's line from its first path.
      if (record.startsWith('/')) {
        const [commit = '', , ...merged] = record.slice(1).trim().split(' ');
        changes.push({ commit, merged, paths: [] });
      } else {
        const path = record.replace(/^\n/, '');
        if (open.delete(path)) changes.at(-1)?.paths.push(path);
      }
    }

    child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      const records = (unfinished + chunk).split('\0');
      unfinished = records.pop() ?? '';
      for (const record of records) read(record);
      // The rest of history may be long, and holds no answer.
      if (open.size === 0) child.kill();
    });
    child.stderr.on('data', (chunk: Buffer) => {
      stderr += chunk;
    });
    child.on('error', (error) => reject(cannotStart(error)));
    child.on('close', (status) => {
      if (status === 0 || open.size === 0) resolve(changes.filter((change) => change.paths.length > 0));
      else reject(gitFailed(['log'], stderr));
    });
    child.stdin.end(asInput([from, '--', ...paths]));
  });
}
