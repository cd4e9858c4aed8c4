// What became of the thing that a broken mention meant, and when.

import type { Files, Side } from '../../model/side.js';
import type { History, Snapshot } from '../../model/snapshot.js';
import { folderOf } from '../../text/paths.js';
import type { Broken } from './broken.js';
import { committable } from './committable.js';
import { isPath } from './mention.js';
import { hasTarget } from './resolve.js';
import { renamedScript, scriptsIn } from './scripts.js';

export interface Thing {
  /** It is the document that moved when its link's target is still there. */
  kind: 'file' | 'folder' | 'script' | 'name' | 'document';
  name: string;
  renamedTo: string | null;
}

export interface Loss extends Broken {
  own: Thing;
  /** The outermost folder that went with it, or else the thing itself. */
  whole: Thing;
  /** Null when history does not show it. */
  step: Step | null;
}

/** A commit or a change, by the revisions on its two sides. */
export interface Step {
  before: Snapshot;
  after: Snapshot;
}

/** A manifest may change with every release. */
const MAX_COMMITS = 500;
/** Commits are fetched a few at a time, and then more. */
const BATCH_GROWTH = 4;
const MAX_RENAMES = 10;

/** The latest commit that took something out of this file or folder, or the uncommitted changes. */
async function stepThatRemoved(
  path: string,
  has: (tree: Snapshot) => boolean | Promise<boolean>,
  now: Snapshot,
  history: History,
): Promise<Step | null> {
  const committed = now.commit === null ? await history.parent(now) : now;
  if (!committed?.commit) return null;
  if (committed !== now && (await has(committed))) return { before: committed, after: now };
  async function stepOf(after: Snapshot | null): Promise<Step | null> {
    const before = after && (await history.parent(after));
    return before && (await has(before)) && !(await has(after)) ? { before, after } : null;
  }
  // It is nearly always the last change, and that is looked up for many files at once.
  const last = await stepOf(await history.lastChange(path, committed));
  if (last) return last;
  const ids = [...(await history.changes(path, committed.commit))];
  for (let start = 0, size = BATCH_GROWTH; start < Math.min(ids.length, MAX_COMMITS); size *= BATCH_GROWTH) {
    const batch = ids.slice(start, start + size);
    const steps = batch.map(async (id) => stepOf(await history.commit(id)));
    const step = (await Promise.all(steps)).find(Boolean);
    if (step) return step;
    start += batch.length;
    if (start === ids.length) ids.push(...(await history.changes(path, ids.at(-1) as string)).slice(1));
  }
  return null;
}

const stepThatDeleted = (path: string, now: Snapshot, history: History): Promise<Step | null> =>
  stepThatRemoved(path, (tree) => tree.kind(path) !== 'missing', now, history);

async function stepThatBroke(
  { mention, target, version }: Broken,
  document: string,
  hasOnlyMoved: boolean,
  now: Snapshot,
  history: History,
): Promise<Step | null> {
  if (hasOnlyMoved) return stepThatDeleted(version.path, now, history);
  const has = (tree: Snapshot) => hasTarget(mention, target, tree);
  const step = await stepThatRemoved(target, has, now, history);
  if (step) return step;
  // Git's log passes over a merged branch that both added and removed a file. The document may have been edited there.
  const edit = await history.lastChange(document, now);
  return edit && stepThatRemoved(target, has, edit, history);
}

/** Where a path that went in `step` is now, through any later renames. */
async function pathNow(
  path: string,
  step: Step | null,
  { tree, history }: Files,
  left = MAX_RENAMES,
): Promise<string | null> {
  if (!step || !history || left === 0) return null;
  const renamed = (await history.renames(step.before, await committable(step.after), [path])).moved.get(path) ?? null;
  if (renamed === null || tree.kind(renamed) !== 'missing') return renamed;
  return pathNow(renamed, await stepThatDeleted(renamed, tree, history), { tree, history }, left - 1);
}

/** `change` is the pull request; without it, history is searched for the commit. */
export async function lossOf(broken: Broken, document: string, side: Side, change: Step | null): Promise<Loss> {
  const { mention, target, version } = broken;
  const { history } = side;
  const tree = await committable(side.tree);
  const hasOnlyMoved = isPath(mention) && tree.kind(target) !== 'missing';
  const step = change ?? (history && (await stepThatBroke(broken, document, hasOnlyMoved, tree, history)));
  const alone = (own: Thing): Loss => ({ ...broken, step, own, whole: own });
  if (hasOnlyMoved) return alone({ kind: 'document', name: version.path, renamedTo: document });
  if (!isPath(mention))
    return alone({ kind: mention.kind, name: mention.name, renamedTo: step && (await newName(broken, step, tree)) });

  const [before, after] = [step?.before ?? version.tree, await committable(step?.after ?? tree)];
  let outermost = target;
  while ([after, tree].every((one) => one.kind(folderOf(outermost)) === 'missing')) outermost = folderOf(outermost);
  const thing = async (name: string): Promise<Thing> => ({
    kind: before.kind(name) === 'directory' ? 'folder' : 'file',
    name,
    renamedTo: await pathNow(name, { before, after }, { tree, history }),
  });
  const [own, whole] = await Promise.all([thing(target), thing(outermost)]);
  // Git pairs no empty file, nor one that was mostly rewritten as its folder moved.
  const withFolder = whole.renamedTo?.concat(target.slice(outermost.length));
  if (withFolder && tree.kind(withFolder) !== 'missing' && before.kind(withFolder) === 'missing')
    own.renamedTo ??= withFolder;
  return { ...broken, step, own, whole };
}

async function newName({ mention, target }: Broken, { before, after }: Step, now: Snapshot): Promise<string | null> {
  if (isPath(mention)) return null;
  const name =
    mention.kind === 'script'
      ? renamedScript(mention.name, await scriptsIn(before)(target), await scriptsIn(after)(target))
      : await (await import('./definitions.js')).renamedDefinition(mention.name, target, before, after);
  return name !== null && (await hasTarget({ ...mention, name }, target, now)) ? name : null;
}
