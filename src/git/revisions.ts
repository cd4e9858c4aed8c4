import { CannotRun } from '../model/errors.js';
import type { Revisions, Snapshot } from '../model/snapshot.js';
import { listed, quote } from '../text/phrases.js';
import type { FindCommit } from './commits.js';
import { type CloneLayout, idPatternOf } from './layout.js';
import type { ObjectStore } from './objects.js';
import { git, gitFailed, splitOutput, tryGit } from './process.js';
import type { WorkTree } from './work-tree.js';

export interface RequestedRevisions {
  base?: string;
  head?: string;
}

export interface ChosenRevisions extends Revisions {
  /** There are commits, but no base was named and no default branch found. */
  lacksDefaultBranch?: true;
}

/** What choosing revisions needs of a clone. */
export interface Clone {
  layout: CloneLayout;
  workTree: WorkTree;
  objects: ObjectStore;
  commit: FindCommit;
  headId(): Promise<string | null>;
  uncommitted(): Promise<ReadonlySet<string>>;
}

/** Origin's come first: if the local branch lags behind, other people's commits would look like part of this change. */
const DEFAULT_BRANCHES = [
  'refs/remotes/origin/HEAD',
  'refs/remotes/origin/main',
  'refs/heads/main',
  'refs/remotes/origin/master',
  'refs/heads/master',
];

const UNSHALLOW = 'This clone is shallow: run "git fetch --unshallow", or check out with "fetch-depth: 0".';

export async function chooseRevisions(
  clone: Clone,
  requested: RequestedRevisions,
): Promise<Omit<ChosenRevisions, 'history'>> {
  const { layout } = clone;
  if (requested.head === undefined && !layout.hasWorkTree) {
    throw new CannotRun('This repository has no work tree to check. Name a commit with --head.');
  }
  const [targetId, headId] = await Promise.all([
    requested.base === undefined ? defaultBranchId(layout) : namedId(layout, requested.base),
    requested.head === undefined ? clone.headId() : namedId(layout, requested.head),
  ]);
  // During a merge the work tree already holds the other side's commits.
  const merging = requested.head === undefined ? layout.mergeHeads : [];
  const [target, named, mergeBase] = await Promise.all([
    targetId === null ? null : peelToCommit(clone, targetId),
    requested.head === undefined || headId === null ? null : peelToCommit(clone, headId),
    targetId === null || headId === null ? null : tryMergeBase(layout, targetId, [headId, ...merging]),
  ]);
  if (requested.base !== undefined && target === null) throw await unknownRevision(layout, 'base', requested.base);
  if (requested.head !== undefined && named === null) throw await unknownRevision(layout, 'head', requested.head);

  const head = named ?? clone.workTree;
  const audit = { head, base: null, target: null };
  if (headId === null && requested.base === undefined) return audit;
  if (target === null) return { ...audit, lacksDefaultBranch: true };
  if (mergeBase instanceof CannotRun) throw mergeBase;
  if (mergeBase === null) throw noMergeBase(layout, requested);
  if (mergeBase === (named?.commit ?? headId) && (named !== null || (await clone.uncommitted()).size === 0))
    return audit;
  const base = await clone.commit(mergeBase);
  if (base === null) throw await unknownRevision(layout, 'base', mergeBase);
  return { head, base, target };
}

/** The commit that `--revision` names. */
export async function commitNamed(clone: Clone, name: string): Promise<Snapshot> {
  const id = await namedId(clone.layout, name);
  const commit = id === null ? null : await peelToCommit(clone, id);
  if (commit === null) throw await unknownRevision(clone.layout, 'revision', name);
  return commit;
}

/** The id that a user's revision stands for. A full id is taken as it is, which saves a process. */
export async function namedId(layout: CloneLayout, name: string): Promise<string | null> {
  if (idPatternOf(layout.objectFormat).test(name)) return name;
  if (name === '' || /^[-^]|\0/.test(name)) return null;
  // ":/text" searches commit messages, so a suffix would become part of the text. It always names a commit anyway.
  const revision = name.startsWith(':/') ? name : `${name}^{commit}`;
  const args = ['-c', 'core.warnAmbiguousRefs=true', 'rev-parse', '--verify', revision];
  const { status, stdout, stderr } = await tryGit(layout.directory, args);
  const ambiguous = /^warning: refname '(.+)' is ambiguous/m.exec(stderr)?.[1];
  if (ambiguous !== undefined) await refuseIfRefsDiffer(layout, ambiguous);
  return status === 0 ? stdout.toString().trim() : null;
}

/** Git would prefer a tag to the branch of the same name, which is seldom what the user means. */
async function refuseIfRefsDiffer(layout: CloneLayout, name: string): Promise<void> {
  const refs = ['heads', 'tags', 'remotes'].map((kind) => `refs/${kind}/${name}`);
  const ids = await Promise.all(refs.map((ref) => namedId(layout, ref)));
  if (new Set(ids.filter((id) => id !== null)).size < 2) return;
  const found = refs.filter((_, at) => ids[at] !== null).map((ref) => quote(ref));
  throw new CannotRun(
    `The name ${quote(name)} is ambiguous: ${listed(found)} are different commits. Give one of these full names.`,
  );
}

/** A full id that the user gives may be that of an annotated tag. */
async function peelToCommit(clone: Clone, id: string): Promise<Snapshot | null> {
  const commit = await clone.objects.peeled(id);
  return commit && clone.commit(commit.id);
}

async function defaultBranchId({ directory }: CloneLayout): Promise<string | null> {
  const refs = await git(directory, ['for-each-ref', '--format=%(refname) %(objectname)', ...DEFAULT_BRANCHES]);
  const ids = new Map(splitOutput(refs).map((line) => line.split(' ') as [string, string]));
  return DEFAULT_BRANCHES.map((name) => ids.get(name)).find((id) => id !== undefined) ?? null;
}

/**
 * Returns a failure instead of throwing it, so that the caller can first report an unknown revision, which is clearer.
 */
async function tryMergeBase(
  { directory }: CloneLayout,
  target: string,
  heads: readonly string[],
): Promise<string | CannotRun | null> {
  const args = ['merge-base', target, ...heads];
  const { status, stdout, stderr } = await tryGit(directory, args);
  if (status === 0) return stdout.toString().trim();
  return status === 1 ? null : gitFailed(args, stderr);
}

function noMergeBase({ shallowCommits }: CloneLayout, { base, head }: RequestedRevisions): CannotRun {
  const sides = `${base === undefined ? 'The default branch' : `The base ${quote(base)}`} and ${quote(head ?? 'HEAD')}`;
  const remedy = shallowCommits.size > 0 ? UNSHALLOW : 'Give --base a revision that shares history with the head.';
  return new CannotRun(`${sides} have no merge base. ${remedy}`);
}

async function unknownRevision(
  layout: CloneLayout,
  role: 'base' | 'head' | 'revision',
  name: string,
): Promise<CannotRun> {
  const hint = await suggestRef(layout, name);
  const fetchIt = `Fetch it, or give --${role} a branch, a tag or a commit id.`;
  const remedy = layout.shallowCommits.size > 0 ? `${hint} ${UNSHALLOW}` : hint || ` ${fetchIt}`;
  return new CannotRun(`The ${role} ${quote(name)} is not a commit of this repository.${remedy}`);
}

/** ` Did you mean "x"?`, or nothing. */
async function suggestRef({ directory }: CloneLayout, name: string): Promise<string> {
  // "main~9" is not a typo for "main".
  if (/[~^:]|@\{/.test(name)) return '';
  const [{ Suggester }, refs] = await Promise.all([
    import('../text/suggest.js'),
    git(directory, ['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads', 'refs/remotes', 'refs/tags']),
  ]);
  const names = [...splitOutput(refs), 'HEAD'];
  const counterpart = name.startsWith('origin/') ? name.slice('origin/'.length) : `origin/${name}`;
  return names.includes(counterpart) ? ` Did you mean ${quote(counterpart)}?` : new Suggester().didYouMean(name, names);
}
