import { tmpdir } from 'node:os';
import { CannotRun } from '../model/errors.js';
import { Fetcher } from './fetch.js';
import type { CloneLayout } from './layout.js';
import { ObjectStore, type OpenObjects } from './objects.js';
import { type GitDirectory, tryGit, withAlternates } from './process.js';
import { closeScratch, scratchRepository } from './scratch.js';

const FETCHING_IS_OFF = /^(?:1|true|yes|on)$/i;
const ONE_SHORT_TRY = { deadlineMs: 20_000, pausesMs: [] };

/**
 * Git would fetch each missing blob with a request of its own, and ask the server about any id that a document names.
 * So objects are read through a scratch repository, which never fetches, and missing blobs are fetched in batches.
 */
export async function openPartialClone({ directory, objectFormat, objectsDir }: CloneLayout): Promise<OpenObjects> {
  const source = { directory, remote: await promisorOf(directory), settings: [], secrets: [] };
  // A failure ends a fetcher, so what the run can do without has its own.
  const [fetcher, optionalFetcher] = [new Fetcher(source), new Fetcher(source, ONE_SHORT_TRY)];
  const mayFetch = !FETCHING_IS_OFF.test(process.env.GIT_NO_LAZY_FETCH ?? '');
  const scratch = await scratchRepository(tmpdir(), objectFormat);
  const objects = new ObjectStore(withAlternates(scratch, objectsDir), {
    async objects(ids): Promise<void> {
      if (mayFetch) return fetcher.objects(ids);
      throw new CannotRun(
        'This partial clone lacks files that the check needs. Unset GIT_NO_LAZY_FETCH to fetch them.',
      );
    },
    async objectsIfAny(ids): Promise<void> {
      if (mayFetch) await optionalFetcher.objectsIfAny(ids).catch(() => {});
    },
  });
  return {
    objects,
    close: () => closeScratch(scratch, [fetcher, optionalFetcher, objects]),
  };
}

/** The remote that missing objects are fetched from. */
async function promisorOf(directory: GitDirectory): Promise<string> {
  const { stdout } = await tryGit(directory, ['config', '--get-regexp', '^remote\\..*\\.promisor$']);
  return /^remote\.(.+)\.promisor true$/m.exec(stdout.toString())?.[1] ?? 'origin';
}
