import { join } from 'node:path';
import { CannotRun } from '../model/errors.js';
import type { History, Snapshot } from '../model/snapshot.js';
import { quote } from '../text/phrases.js';
import { batched } from './batched.js';
import { commitFinder } from './commits.js';
import { Fetcher, type FetchSource } from './fetch.js';
import { historyOf } from './history.js';
import { findLayout, idPatternOf } from './layout.js';
import { ObjectStore } from './objects.js';
import { originAt } from './origin.js';
import { type GitDirectory, withAlternates } from './process.js';
import { type HostLookups, RemoteLookups } from './remote-lookups.js';
import { closeScratch, scratchRepository } from './scratch.js';

interface RemoteOptions {
  url: string;
  defaultBranch?: string;
  /** Empty for a repository that anyone may read. */
  token: string;
  retryUntil?: FetchSource['retryUntil'];
  /** A folder that may hold a clone. Objects that it has are not fetched. It is never changed. */
  workspace: string | null;
  scratchParent: string;
  objectFormat?: 'sha1' | 'sha256';
  host: HostLookups;
}

export interface RemoteRepository {
  history: History;
  /** Throws `CannotRun` if one is missing. */
  commits(fullIds: readonly string[]): Promise<Snapshot[]>;
  close(): Promise<void>;
}

/** A repository on a server, read through shallow, blobless fetches into a scratch repository. */
export async function openRemote(options: RemoteOptions): Promise<RemoteRepository> {
  // A workspace that git cannot open only means more to fetch.
  const workspace = options.workspace === null ? null : await findLayout(options.workspace).catch(() => null);
  const objectFormat = options.objectFormat ?? workspace?.objectFormat ?? 'sha1';
  const fullId = idPatternOf(objectFormat);
  const scratch = await scratchRepository(options.scratchParent, objectFormat);
  const fetcher = new Fetcher(sourceOf(scratch, options));
  const reading = workspace === null ? scratch : withAlternates(scratch, workspace.objectsDir);
  const objects = new ObjectStore(reading, fetcher);
  const findLocal = commitFinder(objects);
  const lookups = new RemoteLookups({ host: options.host, workspace, scratch, fetcher, objects });

  const fetchCommit = batched(async (ids: string[]) => {
    // An earlier fetch may have brought some of these while they waited.
    const found = await Promise.all(ids.map((id) => objects.commit(id)));
    await fetcher.commits(
      ids.filter((_, index) => found[index] === null),
      1,
    );
    return () => {};
  });

  async function commit(digits: string): Promise<Snapshot | null> {
    const known = await findLocal(digits);
    if (known !== null) return known;
    const id = fullId.test(digits) ? digits : await lookups.fullCommitId(digits);
    // The API also resolves a branch whose name looks like an id.
    if (id === null || !fullId.test(id) || !id.startsWith(digits)) return null;
    await fetchCommit(id);
    return findLocal(id);
  }

  async function required(id: string): Promise<Snapshot> {
    const snapshot = await history.commit(id);
    if (snapshot?.commit) return snapshot;
    throw new CannotRun(`The server has no commit ${quote(id)}. If a force-push removed it, check the newer commit.`);
  }

  async function lastChange(path: string, side: Snapshot): Promise<Snapshot | null> {
    const id = side.commit === null ? null : await lookups.lastChange({ path, from: side.commit });
    return id === null ? null : required(id);
  }

  const history = historyOf({
    objects,
    objectFormat,
    objectsDirs: [join(scratch.cwd, 'objects'), ...(workspace === null ? [] : [workspace.objectsDir])],
    scratchParent: options.scratchParent,
    commit,
    lastChange,
    headCommit: async () => null,
    changes: (path, from) => lookups.changes(path, from),
    origin: async () => originAt(options.url, options.defaultBranch ?? null),
    isShallowEdge: () => false,
    countCommits: (from, to) => lookups.countCommits(from, to),
    isAncestor: async (ancestor, id) => (await options.host.mergeBase(id, ancestor)) === ancestor,
  });
  return {
    history,
    async commits(fullIds): Promise<Snapshot[]> {
      const snapshots = await Promise.all(fullIds.map(required));
      lookups.addTips(fullIds);
      return snapshots;
    },
    close: () => closeScratch(scratch, [fetcher, objects]),
  };
}

function sourceOf(scratch: GitDirectory, { url, token, retryUntil }: RemoteOptions): FetchSource {
  const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
  const header = `http.${url}.extraHeader`;
  return {
    directory: { cwd: scratch.cwd, env: { ...scratch.env, GIT_ASKPASS: '', SSH_ASKPASS: '' } },
    remote: 'origin',
    settings: [
      ['remote.origin.url', url],
      ['remote.origin.promisor', 'true'],
      ['remote.origin.partialCloneFilter', 'blob:none'],
      // An empty value clears any from the machine's own git configuration.
      ['credential.helper', ''],
      [header, ''],
      [header, token === '' ? '' : `Authorization: Basic ${credentials}`],
    ],
    secrets: token === '' ? [] : [credentials, token],
    retryUntil,
  };
}
