import { CannotRun } from '../model/errors.js';
import type { Revisions, Snapshot } from '../model/snapshot.js';
import { listed, quote } from '../text/phrases.js';
import type { FindCommit } from './commits.js';
import { idPatternOf, type Layout } from './layout.js';
import type { ObjectStore } from './objects.js';
import { git, gitFailed, recordsOf, tryGit } from './process.js';
import type { WorkTree } from './work-tree.js';

export interface Wanted {
  base?: string;
  head?: string;
}

export interface Chosen extends Revisions {
  /** There are commits, but no base was named and no default branch found. */
  lacksDefaultBranch?: true;
}

/** What choosing revisions needs of a clone. */
export interface Clone {
  layout: Layout;
  workTree: WorkTree;
  objects: ObjectStore;
  commit: FindCommit;
  headId(): Promise<string | null>;
  uncommitted(): Promise<ReadonlySet<string>>;
}

/** Origin's comes first: a local branch that lags behind it would make others' commits look like this change. */
const DEFAULT_BRANCHES = [
  'refs/remotes/origin/HEAD',
  'refs/remotes/origin/main',
  'refs/heads/main',
  'refs/remotes/origin/master',
  'refs/heads/master',
];

const UNSHALLOW = 'This clone is shallow: run "git fetch --unshallow", or check out with "fetch-depth: 0".';

export async function chooseRevisions(clone: Clone, wanted: Wanted): Promise<Omit<Chosen, 'history'>> {
  const { layout } = clone;
  if (wanted.head === undefined && !layout.hasWorkTree) {
    throw new CannotRun('This repository has no work tree to check. Name a commit with --head.');
  }
  const [targetId, headId] = await Promise.all([
    wanted.base === undefined ? defaultBranchId(layout) : namedId(layout, wanted.base),
    wanted.head === undefined ? clone.headId() : namedId(layout, wanted.head),
  ]);
  // During a merge the work tree already holds the other side's commits.
  const merging = wanted.head === undefined ? layout.mergeHeads : [];
  const [target, named, mergeBase] = await Promise.all([
    targetId === null ? null : commitBehind(clone, targetId),
    wanted.head === undefined || headId === null ? null : commitBehind(clone, headId),
    targetId === null || headId === null ? null : tryMergeBase(layout, targetId, [headId, ...merging]),
  ]);
  if (wanted.base !== undefined && target === null) throw await unknownRevision(layout, 'base', wanted.base);
  if (wanted.head !== undefined && named === null) throw await unknownRevision(layout, 'head', wanted.head);

  const head = named ?? clone.workTree;
  const audit = { head, base: null, target: null };
  if (headId === null && wanted.base === undefined) return audit;
  if (target === null) return { ...audit, lacksDefaultBranch: true };
  if (mergeBase instanceof CannotRun) throw mergeBase;
  if (mergeBase === null) throw noMergeBase(layout, wanted);
  if (mergeBase === (named?.commit ?? headId) && (named !== null || (await clone.uncommitted()).size === 0))
    return audit;
  const base = await clone.commit(mergeBase);
  if (base === null) throw await unknownRevision(layout, 'base', mergeBase);
  return { head, base, target };
}

/** The commit that `--revision` names. */
export async function commitNamed(clone: Clone, name: string): Promise<Snapshot> {
  const id = await namedId(clone.layout, name);
  const commit = id === null ? null : await commitBehind(clone, id);
  if (commit === null) throw await unknownRevision(clone.layout, 'revision', name);
  return commit;
}

/** The id that a user's revision stands for. A full id is taken as it is, which saves a process. */
export async function namedId(layout: Layout, name: string): Promise<string | null> {
  if (idPatternOf(layout.objectFormat).test(name)) return name;
  if (name === '' || /^[-^]|\0/.test(name)) return null;
  // A search of messages, ":/text", would take the suffix for more text, and names a commit anyway.
  const revision = name.startsWith(':/') ? name : `${name}^{commit}`;
  const args = ['-c', 'core.warnAmbiguousRefs=true', 'rev-parse', '--verify', revision];
  const { status, stdout, stderr } = await tryGit(layout.place, args);
  const ambiguous = /^warning: refname '(.+)' is ambiguous/m.exec(stderr)?.[1];
  if (ambiguous !== undefined) await refuseIfRefsDiffer(layout, ambiguous);
  return status === 0 ? stdout.toString().trim() : null;
}

/** Git would take a tag over the branch of the same name, which is seldom what was meant. */
async function refuseIfRefsDiffer(layout: Layout, name: string): Promise<void> {
  const refs = ['heads', 'tags', 'remotes'].map((kind) => `refs/${kind}/${name}`);
  const ids = await Promise.all(refs.map((ref) => namedId(layout, ref)));
  if (new Set(ids.filter((id) => id !== null)).size < 2) return;
  const found = refs.filter((_, at) => ids[at] !== null).map((ref) => quote(ref));
  throw new CannotRun(
    `The name ${quote(name)} is ambiguous: ${listed(found)} are different commits. Give one of these full names.`,
  );
}

/** A user's full id may be an annotated tag's. */
async function commitBehind(clone: Clone, id: string): Promise<Snapshot | null> {
  const commit = await clone.objects.peeled(id);
  return commit && clone.commit(commit.id);
}

async function defaultBranchId({ place }: Layout): Promise<string | null> {
  const refs = await git(place, ['for-each-ref', '--format=%(refname) %(objectname)', ...DEFAULT_BRANCHES]);
  const ids = new Map(recordsOf(refs).map((line) => line.split(' ') as [string, string]));
  return DEFAULT_BRANCHES.map((name) => ids.get(name)).find((id) => id !== undefined) ?? null;
}

/** A failure is returned, not thrown: when it comes from an unknown revision, there is a better thing to say. */
async function tryMergeBase(
  { place }: Layout,
  target: string,
  heads: readonly string[],
): Promise<string | CannotRun | null> {
  const args = ['merge-base', target, ...heads];
  const { status, stdout, stderr } = await tryGit(place, args);
  if (status === 0) return stdout.toString().trim();
  return status === 1 ? null : gitFailed(args, stderr);
}

function noMergeBase({ shallowCommits }: Layout, { base, head }: Wanted): CannotRun {
  const sides = `${base === undefined ? 'The default branch' : `The base ${quote(base)}`} and ${quote(head ?? 'HEAD')}`;
  const remedy = shallowCommits.size > 0 ? UNSHALLOW : 'Give --base a revision that shares history with the head.';
  return new CannotRun(`${sides} have no merge base. ${remedy}`);
}

async function unknownRevision(layout: Layout, role: 'base' | 'head' | 'revision', name: string): Promise<CannotRun> {
  const hint = await nearName(layout, name);
  const fetchIt = `Fetch it, or give --${role} a branch, a tag or a commit id.`;
  const remedy = layout.shallowCommits.size > 0 ? `${hint} ${UNSHALLOW}` : hint || ` ${fetchIt}`;
  return new CannotRun(`The ${role} ${quote(name)} is not a commit of this repository.${remedy}`);
}

/** ` Did you mean "x"?`, or nothing. */
async function nearName({ place }: Layout, name: string): Promise<string> {
  // "main~9" is no slip for "main".
  if (/[~^:]|@\{/.test(name)) return '';
  const [{ Suggester }, refs] = await Promise.all([
    import('../text/suggest.js'),
    git(place, ['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads', 'refs/remotes', 'refs/tags']),
  ]);
  const names = [...recordsOf(refs), 'HEAD'];
  const twin = name.startsWith('origin/') ? name.slice('origin/'.length) : `origin/${name}`;
  return names.includes(twin) ? ` Did you mean ${quote(twin)}?` : new Suggester().didYouMean(name, names);
}
