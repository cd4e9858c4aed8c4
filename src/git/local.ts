import { tmpdir } from 'node:os';
import pLimit from 'p-limit';
import { once, remembered } from '../collections/memo.js';
import { CannotRun } from '../model/errors.js';
import type { History, Snapshot } from '../model/snapshot.js';
import { batched } from './batched.js';
import { commitFinder } from './commits.js';
import { countCommits } from './count-commits.js';
import { type FileVersion, fileLog } from './file-log.js';
import { historyOf, LOOKUPS_AT_ONCE } from './history.js';
import { commitsChanging, lastChanges } from './last-change.js';
import { type CloneLayout, findLayout, idPatternOf, isPartialClone } from './layout.js';
import { ObjectStore, type OpenObjects } from './objects.js';
import { originOfClone } from './origin.js';
import { tryGit, withLazyFetch } from './process.js';
import {
  type ChosenRevisions,
  type Clone,
  chooseRevisions,
  commitNamed,
  namedId,
  type RequestedRevisions,
} from './revisions.js';
import { uncommittedPaths, type WorkTree, workTreeSnapshot } from './work-tree.js';

/** A clone as it was when first read. Open it again to see later commits or new files. */
export interface LocalRepository {
  /** Absolute, with symlinks resolved. */
  root: string;
  history: History;
  workTree: WorkTree;
  /** The head defaults to the work tree and the base to the default branch. Throws `CannotRun`. */
  revisions(wanted: RequestedRevisions): Promise<ChosenRevisions>;
  /** Throws `CannotRun` when there is none. */
  commitNamed(revision: string): Promise<Snapshot>;
  /** Null before the first commit. */
  headCommit(): Promise<Snapshot | null>;
  /** Oldest first, through renames, up to this commit or else HEAD. */
  fileLog(path: string, upTo?: string): Promise<FileVersion[]>;
  /** Fetches a missing commit from `origin`. Call it before `history.commit`, which caches its answers. */
  fetchCommit(fullId: string): Promise<void>;
  userName(): Promise<string | undefined>;
  isIgnored(path: string): Promise<boolean>;
  /** Whether a sparse checkout leaves this path out. */
  isOutsideCheckout(path: string): Promise<boolean>;
  close(): Promise<void>;
}

const FETCH_MS = 60_000;

/** Null outside a repository. */
export async function openRepository(dir: string): Promise<LocalRepository | null> {
  const layout = await findLayout(dir);
  if (layout === null) return null;
  const { directory, shallowCommits, objectFormat } = layout;
  const { objects, close } = await openObjects(layout);
  const clone: Clone = {
    layout,
    workTree: layout.hasWorkTree ? workTreeSnapshot(layout, objects) : noWorkTree(),
    objects,
    commit: commitFinder(objects),
    headId: once(() => namedId(layout, 'HEAD')),
    uncommitted: once(() => uncommittedPaths(directory)),
  };
  const limit = pLimit(LOOKUPS_AT_ONCE);
  const lastChangeFrom = remembered((from: string) =>
    batched(async (paths: string[]) => {
      const ids = await lastChanges(withLazyFetch(directory), from, paths, limit);
      return (path: string) => ids.get(path);
    }),
  );

  async function headCommit(): Promise<Snapshot | null> {
    const id = await clone.headId();
    return id === null ? null : clone.commit(id);
  }

  async function headIfUnmodified(path: string): Promise<string | null> {
    const [head, uncommitted] = await Promise.all([headCommit(), clone.uncommitted()]);
    return head === null || head.kind(path) === 'missing' || uncommitted.has(path) ? null : head.commit;
  }

  async function lastChange(path: string, side: Snapshot): Promise<Snapshot | null> {
    const from = side.commit ?? (await headIfUnmodified(path));
    const id = from === null ? undefined : await lastChangeFrom(from)(path);
    return id === undefined ? null : clone.commit(id);
  }

  async function fetchCommit(id: string): Promise<void> {
    if (!idPatternOf(objectFormat).test(id) || (await objects.commit(id))) return;
    // Without a depth a shallow clone would get the commit's whole history, and with one a full clone would turn shallow.
    const depth = shallowCommits.size > 0 ? ['--depth=1'] : [];
    const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--recurse-submodules=no', '--no-auto-gc'];
    await limit(() =>
      tryGit(directory, ['fetch', ...options, ...depth, 'origin', id], '', AbortSignal.timeout(FETCH_MS)),
    );
  }

  const history = historyOf({
    objects,
    objectFormat,
    objectsDirs: [layout.objectsDir],
    scratchParent: tmpdir(),
    commit: clone.commit,
    headCommit,
    lastChange,
    changes: (path, from) => limit(() => commitsChanging(withLazyFetch(directory), path, from)),
    origin: () => originOfClone(directory),
    isShallowEdge: (id) => shallowCommits.has(id),
    countCommits: (from, to) => limit(() => countCommits(directory, shallowCommits, from, to)),
    isAncestor: async (ancestor, id) =>
      (await limit(() => tryGit(directory, ['merge-base', '--is-ancestor', ancestor, id]))).status === 0,
  });
  return {
    root: directory.cwd,
    history,
    workTree: clone.workTree,
    revisions: async (wanted) => ({ ...(await chooseRevisions(clone, wanted)), history }),
    commitNamed: (revision) => commitNamed(clone, revision),
    headCommit,
    fetchCommit,
    userName: async () => (await tryGit(directory, ['config', 'user.name'])).stdout.toString().trim() || undefined,
    async isIgnored(path): Promise<boolean> {
      // `git check-ignore` refuses to run with literal pathspecs.
      const withGlobs = { ...directory, env: { GIT_LITERAL_PATHSPECS: '0' } };
      return (await tryGit(withGlobs, ['check-ignore', '--quiet', '--', `./${path}`])).status === 0;
    },
    isOutsideCheckout: async (path) => (await import('./sparse.js')).isOutsideCheckout(layout, path),
    async fileLog(path, upTo): Promise<FileVersion[]> {
      const from = upTo ?? (await clone.headId());
      return from === null ? [] : fileLog(withLazyFetch(directory), path, from);
    },
    close,
  };
}

async function openObjects(layout: CloneLayout): Promise<OpenObjects> {
  if (isPartialClone(layout)) return (await import('./partial-clone.js')).openPartialClone(layout);
  const objects = new ObjectStore(layout.directory, null);
  return { objects, close: () => objects.close() };
}

function noWorkTree(): WorkTree {
  const refuse = (): never => {
    throw new CannotRun('This repository has no work tree. Run the command in a checkout of it.');
  };
  return {
    commit: null,
    paths: async () => refuse(),
    kind: refuse,
    blobId: refuse,
    read: async () => refuse(),
    trackedPath: refuse,
  };
}
