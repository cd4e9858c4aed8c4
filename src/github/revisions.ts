import { findLayout } from '../git/layout.js';
import { offline, tryGit } from '../git/process.js';
import { openRemote, type RemoteRepository } from '../git/remote.js';
import { CannotRun } from '../model/errors.js';
import type { Revisions } from '../model/snapshot.js';
import { quote } from '../text/phrases.js';
import type { Advice } from './advice.js';
import type { RepositoryApi } from './api.js';
import { branchTip, commitOf, hostLookups, mergeBase, taggedCommit } from './commits.js';

/** What the head is compared with. */
export type Against =
  /** A pull request's target: the merge base is the base, and the settings come from its tip as it is now. */
  | { kind: 'branch'; name: string; tipAtEvent?: string }
  /** The same, for a branch, a tag or a commit that a user named. */
  | { kind: 'ref'; name: string }
  /** An ancestor of the head: it is the base, and gives the settings. */
  | { kind: 'commit'; id: string }
  /**
   * The commit that a push replaced, which may not be an ancestor. The merge base is the base, and gives the settings.
   */
  | { kind: 'moved-branch' | 'moved-tag'; id: string }
  /** An audit. */
  | { kind: 'nothing' };

/**
 * Prefers the target branch to `base_sha`. That can be the previous entry of the merge queue, whose problems would then
 * pass as inherited.
 */
export function againstMergeGroup(baseSha: string, baseRef: string | undefined): Against {
  if (!baseRef) return { kind: 'commit', id: baseSha };
  return { kind: 'branch', name: baseRef.replace(/^refs\/heads\//, ''), tipAtEvent: baseSha };
}

/** Resolves a name that the user gave. `role` is for the error message. */
export async function namedCommit(api: RepositoryApi, role: 'base' | 'head', name: string): Promise<string> {
  // GitHub does not know `origin/main`, so it is looked up as the branch `main`.
  const branch = name.match(/^(?:refs\/remotes\/)?origin\/(.+)/)?.[1];
  const id = (await commitOf(api, name)) ?? (branch === undefined ? null : await branchTip(api, branch));
  if (id !== null) return id;
  throw new CannotRun(
    `The ${role} ${quote(name)} is not a branch, tag or commit of ${api.name.owner}/${api.name.repo} that this token can read. Correct it, or push it first.`,
  );
}

/** What is needed to read a repository's commits. */
export interface RepositoryAccess {
  repositoryUrl: string;
  /** As the event names it. */
  defaultBranch?: string;
  /** For git; the API's client has its own copy. */
  token: string;
  tokenIsNewUntil?: number;
  /** A clone to borrow objects from. It is never changed. */
  workspace: string | null;
  scratchParent: string;
  advice: Advice;
}

export interface RevisionSpec extends RepositoryAccess {
  /** A full commit id. */
  head: string;
  against: Against;
}

/** The revisions can be read until `use` has ended. */
export async function withRevisions<Result>(
  api: RepositoryApi,
  spec: RevisionSpec,
  use: (revisions: Revisions) => Promise<Result>,
): Promise<Result> {
  const remote = await openRemote({
    ...spec,
    url: spec.repositoryUrl,
    retryUntil: spec.tokenIsNewUntil,
    objectFormat: spec.head.length === 64 ? 'sha256' : 'sha1',
    host: hostLookups(api),
  });
  try {
    return await use(await findRevisions(api, remote, spec));
  } finally {
    await remote.close();
  }
}

async function findRevisions(api: RepositoryApi, remote: RemoteRepository, spec: RevisionSpec): Promise<Revisions> {
  const { head: headId, against, advice } = spec;
  const ids = await baseAndTarget(api, spec);
  const wanted = ids === null || ids.base === headId ? [headId] : [headId, ids.base, ids.target];
  const [head, base = null, target = null] = await remote.commits(wanted).catch(async (error: unknown) => {
    throw against.kind === 'commit' && (await isGone(remote, against.id)) ? baseIsGone(against.id, advice) : error;
  });
  if (head === undefined) throw new CannotRun(`The head commit ${headId} could not be read. Run the check again.`);
  return { head, base, target, history: remote.history };
}

async function baseAndTarget(
  api: RepositoryApi,
  { head, against, workspace, advice }: RevisionSpec,
): Promise<{ base: string; target: string } | null> {
  if (against.kind === 'nothing') return null;
  if (against.kind === 'commit') return { base: against.id, target: against.id };
  const mergeBaseWith = async (tip: string): Promise<string | null> =>
    (await mergeBaseInClone(workspace, tip, head)) ?? mergeBase(api, tip, head, advice.tooLargeToCompare);
  if ('id' in against) {
    const before = (against.kind === 'moved-tag' && (await taggedCommit(api, against.id))) || against.id;
    const base = await mergeBaseWith(before);
    if (base === null && (await commitOf(api, before)) === null) throw baseIsGone(before, advice);
    // After a rewind the head is the merge base. That would make an audit, which blames the push for every old problem.
    if (base === head) return { base: before, target: before };
    // With no history in common, everything in the head is new.
    return base === null ? null : { base, target: base };
  }
  const { kind, name } = against;
  const target = kind === 'branch' ? await branchTip(api, name) : await namedCommit(api, 'base', name);
  if (target === null) {
    throw new CannotRun(
      `The target branch ${quote(name)} was not found. Choose another target for the pull request, or see that the check has the permission contents: read.`,
    );
  }
  const base = await mergeBaseWith(target);
  if (base === null) {
    throw new CannotRun(
      `GitHub finds no merge base of ${quote(name)} and ${head}. Rebase the change onto that branch.`,
    );
  }
  // Once a pull request is merged, its head is the merge base. That would make an audit, which blames it for every old
  // problem, so the target's tip at the time of the event is used.
  const beforeMerge = base === head && against.kind === 'branch' ? against.tipAtEvent : undefined;
  return { base: beforeMerge === undefined ? base : ((await mergeBaseWith(beforeMerge)) ?? base), target };
}

/** Null unless the clone has both commits and all their history: a shallow one can give a wrong answer. */
async function mergeBaseInClone(dir: string | null, target: string, head: string): Promise<string | null> {
  const clone = dir === null ? null : await findLayout(dir).catch(() => null);
  if (clone === null || clone.shallowCommits.size > 0) return null;
  const { status, stdout } = await tryGit(offline(clone.directory), ['merge-base', target, head]);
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
