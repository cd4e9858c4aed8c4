// What GitHub knows of a history that a shallow fetch leaves out.
import { CannotRun } from '../model/errors.js';
import { quote } from '../text/phrases.js';
import type { RepositoryApi } from './api.js';
import { isRefusal, RequestFailure } from './failure.js';

/** Null when GitHub says that there is no such thing. `what` completes "Could not find …". */
async function lookUp<Data>(api: RepositoryApi, what: string, path: string, parameters: object): Promise<Data | null> {
  try {
    return await api.request<Data>(`GET /repos/{owner}/{repo}/${path}`, parameters);
  } catch (error) {
    if (isRefusal(error, 404, 422)) return null;
    if (!(error instanceof RequestFailure)) throw error;
    const remedy = error.kind === 'refused' ? 'The token needs the permission contents: read.' : 'Run the check again.';
    throw new CannotRun(`Could not find ${what}: ${error.message}. ${remedy}`);
  }
}

/** The commit that a branch, a tag or a full or abbreviated id names. */
export async function commitOf(api: RepositoryApi, ref: string): Promise<string | null> {
  const parameters = { ref, mediaType: { format: 'sha' } };
  const found = await lookUp<string | { sha: string }>(api, `the commit ${quote(ref)}`, 'commits/{ref}', parameters);
  return typeof found === 'string' ? found : (found?.sha ?? null);
}

/** Never a tag of the same name. */
export async function branchTip(api: RepositoryApi, branch: string): Promise<string | null> {
  const what = `the tip of the branch ${quote(branch)}`;
  const found = await lookUp<{ object: { sha: string } }>(api, what, 'git/ref/{ref}', { ref: `heads/${branch}` });
  return found?.object.sha ?? null;
}

/** Null when the two share no history. */
export async function mergeBase(api: RepositoryApi, target: string, head: string): Promise<string | null> {
  const parameters = { basehead: `${target}...${head}`, per_page: 1 };
  type Comparison = { merge_base_commit: { sha: string } };
  const found = await lookUp<Comparison>(api, 'the merge base', 'compare/{basehead}', parameters);
  return found?.merge_base_commit.sha ?? null;
}

export async function lastChange(api: RepositoryApi, path: string, from: string): Promise<string | null> {
  const what = `the commit that last changed ${quote(path)}`;
  const found = await lookUp<{ sha: string }[]>(api, what, 'commits', { sha: from, path, per_page: 1 });
  return found?.[0]?.sha ?? null;
}
