// What a repository is called on its server.
import type { Origin } from '../model/snapshot.js';
import { type GitDirectory, tryGit } from './process.js';

/** Null for a URL that is a folder of this machine. */
export function originAt(url: string, defaultBranch: string | null): Origin | null {
  const repository =
    /^(?:(?!file:)[a-z+]+:\/\/[^/]+\/|[^/:]{2,}:(?!\/))(?:.*\/)?([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url)?.[1];
  return repository === undefined ? null : { repository, defaultBranch };
}

export async function originOfClone(directory: GitDirectory): Promise<Origin | null> {
  const ask = async (...args: string[]): Promise<string> => (await tryGit(directory, args)).stdout.toString().trim();
  const [url, head] = await Promise.all([
    ask('config', 'remote.origin.url'),
    ask('symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD'),
  ]);
  return originAt(url, head.replace('refs/remotes/origin/', '') || null);
}
