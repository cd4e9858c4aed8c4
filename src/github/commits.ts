// Looks up commits through GitHub's API, since a shallow fetch lacks the history.
import type { HostLookups } from '../git/remote-lookups.js';
import { CannotRun } from '../model/errors.js';
import { quote } from '../text/phrases.js';
import type { RepositoryApi } from './api.js';
import { isRefusal, RequestFailure } from './failure.js';

interface Lookup {
  /** Completes "Could not find …". */
  what: string;
  /** The route after `/repos/{owner}/{repo}/`. */
  path: string;
  /** The statuses that mean "not found". */
  notFound: number[];
  /** What to do when running the check again does not help. */
  advice?: string;
}

async function lookUp<Data>(api: RepositoryApi, lookup: Lookup, parameters: object): Promise<Data | null> {
  const { what, path, notFound, advice = '' } = lookup;
  try {
    return await api.request<Data>(`GET /repos/{owner}/{repo}/${path}`, parameters);
  } catch (error) {
    if (isRefusal(error, ...notFound)) return null;
    if (!(error instanceof RequestFailure)) throw error;
    const remedy = isRefusal(error, 401, 403)
      ? 'The check needs a valid token with the permission contents: read.'
      : `Run the check again. ${advice}`.trim();
    throw new CannotRun(`Could not find ${what}: ${error.message}. ${remedy}`);
  }
}

/** The commit that a branch, a tag or a full or abbreviated id names. */
export async function commitOf(api: RepositoryApi, ref: string): Promise<string | null> {
  const lookup = { what: `the commit ${quote(ref)}`, path: 'commits/{ref}', notFound: [404, 422] };
  const found = await lookUp<string | { sha: string }>(api, lookup, { ref, mediaType: { format: 'sha' } });
  return typeof found === 'string' ? found : (found?.sha ?? null);
}

/** Looks only at branches, so a tag of the same name cannot be taken for it. */
export async function branchTip(api: RepositoryApi, branch: string): Promise<string | null> {
  const lookup = { what: `the tip of the branch ${quote(branch)}`, path: 'git/ref/{ref}', notFound: [404] };
  const found = await lookUp<{ object: { sha: string } }>(api, lookup, { ref: `heads/${branch}` });
  return found?.object.sha ?? null;
}

/** The commit that an annotated tag points to. Null when the id is no tag object. */
export async function taggedCommit(api: RepositoryApi, id: string): Promise<string | null> {
  const lookup = { what: `the tag ${id}`, path: 'git/tags/{tag_sha}', notFound: [404, 422] };
  const found = await lookUp<{ object: { sha: string } }>(api, lookup, { tag_sha: id });
  return found?.object.sha ?? null;
}

/** Null when the two share no history. This request also computes their diff, so GitHub may time out on a huge one. */
export async function mergeBase(
  api: RepositoryApi,
  target: string,
  head: string,
  advice?: string,
): Promise<string | null> {
  const lookup = { what: 'the merge base', path: 'compare/{basehead}', notFound: [404], advice };
  const parameters = { basehead: `${target}...${head}`, per_page: 1 };
  const found = await lookUp<{ merge_base_commit: { sha: string } }>(api, lookup, parameters);
  return found?.merge_base_commit.sha ?? null;
}

/** The newest commits that changed the file, from this commit back. */
async function commitsChanging(api: RepositoryApi, path: string, from: string, count: number): Promise<string[]> {
  const lookup = { what: `the commits that changed ${quote(path)}`, path: 'commits', notFound: [] };
  const found = await lookUp<{ sha: string }[]>(api, lookup, { sha: from, path, per_page: count });
  return found?.map(({ sha }) => sha) ?? [];
}

export function hostLookups(api: RepositoryApi): HostLookups {
  return {
    fullCommitId: (id) => commitOf(api, id),
    changes: (path, from, count) => commitsChanging(api, path, from, count),
    mergeBase: (one, other) => mergeBase(api, one, other),
  };
}
