import { findLayout } from '../git/layout.js';
import { tryGit } from '../git/process.js';
import type { RemoteRepository } from '../git/remote.js';
import { offline } from '../git/scratch.js';
import { CannotRun } from '../model/errors.js';
import type { Revisions } from '../model/snapshot.js';
import { quote } from '../text/phrases.js';
import type { Advice } from './advice.js';
import type { RepositoryApi } from './api.js';
import { branchTip, commitOf, mergeBase } from './commits.js';

/** What the head is compared with. */
export type Against =
  /** A pull request's target: the merge base is the base, and the settings come from its tip as it is now. */
  | { kind: 'branch'; name: string; tipAtEvent?: string }
  /** The same, for a branch, a tag or a commit that a user named. */
  | { kind: 'ref'; name: string }
  /** A push or a merge group: this commit is the base, and gives the settings. */
  | { kind: 'commit'; id: string }
  /** An audit. */
  | { kind: 'nothing' };

/** The commit that a user named. `role` is what it is for. */
export async function namedCommit(api: RepositoryApi, role: 'base' | 'head', name: string): Promise<string> {
  // A clone's name for a branch means nothing to GitHub.
  const branch = name.match(/^(?:refs\/remotes\/)?origin\/(.+)/)?.[1];
  const id = (await commitOf(api, name)) ?? (branch === undefined ? null : await branchTip(api, branch));
  if (id !== null) return id;
  throw new CannotRun(
    `The ${role} ${quote(name)} is no branch, tag or commit of ${api.name.owner}/${api.name.repo} that this token can read. Correct it, or push it first.`,
  );
}

export interface Subject {
  /** A full commit id. */
  head: string;
  against: Against;
  /** A clone to borrow from. It is never changed. */
  workspace: string | null;
}

export async function findRevisions(
  api: RepositoryApi,
  remote: RemoteRepository,
  subject: Subject,
  advice: Advice,
): Promise<Revisions> {
  const { head: headId, against } = subject;
  const ids = await baseAndTarget(api, subject, advice);
  const wanted = ids === null || ids.base === headId ? [headId] : [headId, ids.base, ids.target];
  const [head, base = null, target = null] = await remote.commits(wanted).catch(async (error: unknown) => {
    throw against.kind === 'commit' && (await isGone(remote, against.id)) ? baseIsGone(against.id, advice) : error;
  });
  if (head === undefined) throw new CannotRun(`The head commit ${headId} could not be read. Run the check again.`);
  return { head, base, target, history: remote.history };
}

async function baseAndTarget(
  api: RepositoryApi,
  { head, against, workspace }: Subject,
  advice: Advice,
): Promise<{ base: string; target: string } | null> {
  if (against.kind === 'nothing') return null;
  if (against.kind === 'commit') return { base: against.id, target: against.id };
  const { kind, name } = against;
  const target = kind === 'branch' ? await branchTip(api, name) : await namedCommit(api, 'base', name);
  if (target === null) {
    throw new CannotRun(
      `The target branch ${quote(name)} was not found. Choose another target for the pull request, or see that the check has the permission contents: read.`,
    );
  }
  const mergeBaseWith = async (tip: string): Promise<string | null> =>
    (await mergeBaseInClone(workspace, tip, head)) ?? mergeBase(api, tip, head, advice.tooLargeToCompare);
  const base = await mergeBaseWith(target);
  if (base === null) {
    throw new CannotRun(
      `GitHub finds no merge base of ${quote(name)} and ${head}. Rebase the change onto that branch.`,
    );
  }
  // Once merged, a pull request is its own merge base, and an audit would blame it for every older fault.
  const beforeMerge = base === head && against.kind === 'branch' ? against.tipAtEvent : undefined;
  return { base: beforeMerge === undefined ? base : ((await mergeBaseWith(beforeMerge)) ?? base), target };
}

/** Null unless the clone has both commits and all their history: a shallow one can give a wrong answer. */
async function mergeBaseInClone(dir: string | null, target: string, head: string): Promise<string | null> {
  const clone = dir === null ? null : await findLayout(dir).catch(() => null);
  if (clone === null || clone.shallowCommits.size > 0) return null;
  const { status, stdout } = await tryGit(offline(clone.place), ['merge-base', target, head]);
  return status === 0 ? stdout.toString().trim() : null;
}

async function isGone(remote: RemoteRepository, id: string): Promise<boolean> {
  return (await remote.history.commit(id).catch(() => undefined)) === null;
}

function baseIsGone(id: string, advice: Advice): CannotRun {
  return new CannotRun(
    `The base commit ${id} is no longer in the repository, as can happen after a force-push, so what changed is not known. ${advice.baseIsGone}`,
  );
}
