// Follows an excerpt by its exact text, with git's own line mapping and renames.
import { remember } from '../../collections/memo.js';
import type { Fate } from '../../model/fate.js';
import type { History, Snapshot } from '../../model/snapshot.js';
import type { SearchBudget } from '../budget.js';
import { type CitedFile, readCited, type Span } from '../cited-file.js';
import { followRename, isSameFile } from '../follow-path.js';
import { type DiffLines, diffOf } from '../line-diff.js';
import { FileDiff, type InFile } from './file-diff.js';
import { isRepeated, occurrences } from './occurrences.js';

/** `path` is the file, or its rename. */
export type Exact = { state: 'file-gone' } | (InFile & { path: string });

type Unchecked = Extract<Fate, { state: 'unreadable' | 'not-searched' }>;

/** The span must exist in `from`. */
export async function followExact(
  { from, path: oldPath, span }: { from: Snapshot; path: string; span: Span },
  to: Snapshot,
  history: History | null,
  budget: SearchBudget,
): Promise<Exact | Unchecked> {
  let path = oldPath;
  const notSearched = (kind: 'no-origin' | 'repeats'): Unchecked => ({
    state: 'not-searched',
    path: oldPath,
    reason: { kind },
  });
  if (to.kind(path) === 'missing' || to.kind(path) === 'directory') {
    const rename = await followRename(path, from, to, history);
    if (rename.state === 'gone') return { state: 'file-gone' };
    if (rename.state === 'not-searched') return rename;
    path = rename.path;
  }
  const inPlace = { state: 'found', path, span } as const;
  if (to.kind(path) === 'file' && (await isSameFile(from, to, oldPath, path))) return inPlace;

  const [before, after] = await Promise.all([readCited(from, oldPath), readCited(to, path)]);
  if ('unreadable' in after) return { state: 'unreadable', path, unreadable: after.unreadable };
  if ('unreadable' in before) return { state: 'unreadable', path: oldPath, unreadable: before.unreadable };
  const excerpt = before.excerpt(span);
  if (excerpt === null) return notSearched('no-origin');
  // Equal text may be a twin, even on the same lines, and then only the diff can tell.
  const only = isRepeated(before, excerpt) ? null : onlyCopy(after, excerpt, span);
  if (only) return { state: 'found', path, span: only };

  const inFile = await (await changeBetween(before, after, diffOf(history))).follow(span, budget);
  if (inFile !== null) return { ...inFile, path };
  return notSearched('repeats');
}

/** The text where it was, or else in the one place that has it. */
function onlyCopy(file: CitedFile, excerpt: string, span: Span): Span | null {
  if (file.excerpt(span) === excerpt) return span;
  const [offset, other] = excerpt === '' ? [] : occurrences(file, excerpt);
  if (offset === undefined || other !== undefined) return null;
  const character = file.characterAtOffset(offset);
  const start =
    span.unit === 'lines'
      ? file.linesOf({ unit: 'characters', start: character, end: character }).start_line
      : character;
  const copy = { ...span, start, end: start + span.end - span.start };
  return file.excerpt(copy) === excerpt ? copy : null;
}

const changesFrom = new WeakMap<CitedFile, WeakMap<CitedFile, Promise<FileDiff>>>();

function changeBetween(before: CitedFile, after: CitedFile, diff: DiffLines): Promise<FileDiff> {
  const changes = remember(changesFrom, before, () => new WeakMap());
  return remember(changes, after, async () => new FileDiff(before, after, await diff(before.text, after.text), diff));
}
