import { remember } from '../../collections/memo.js';
import { diffLines } from '../../git/line-diff.js';
import type { Cited } from '../../model/report.js';
import type { History, Snapshot } from '../../model/snapshot.js';
import type { SearchBudget } from '../budget.js';
import { type CitedFile, readCited, type Span } from '../cited-file.js';
import { followRename } from '../follow-path.js';
import { FileChange } from './file-change.js';
import { isRepeated } from './occurrences.js';

export type Followed =
  | { state: 'in-place' }
  | { state: 'moved'; how: 'shifted' | 'block-moved' | 'renamed'; path: string; span: Span; cited: Cited }
  /** It was unique, and several copies remain. */
  | { state: 'ambiguous'; path: string; copies: number }
  /**
   * `cited` is the lines that replaced it, or the line at the gap; null when the file is gone.
   * `successor` is what replaced it, in the span's own unit; absent when nothing did.
   */
  | { state: 'stale'; cited: Cited | null; whiteSpaceOnly: boolean; isShared: boolean; successor?: Span }
  | { state: 'unreadable'; path: string; unreadable: string }
  | { state: 'not-searched'; reason: string };

/**
 * What became of an excerpt, by exact text and git's own line mapping and renames. The span must exist in `from`.
 * Start all calls, then await them: reads, renames and diffs that start together are batched.
 */
export async function followExcerpt(
  cited: { from: Snapshot; path: string; span: Span },
  to: Snapshot,
  history: History | null,
  budget: SearchBudget,
): Promise<Followed> {
  const { from, span } = cited;
  let path = cited.path;
  if (to.kind(path) === 'missing' || to.kind(path) === 'directory') {
    const rename = await followRename(path, from, to, history);
    if (rename.state === 'gone') return { state: 'stale', cited: null, whiteSpaceOnly: false, isShared: false };
    if (rename.state === 'not-searched') return rename;
    path = rename.path;
  }
  const renamed = path !== cited.path;
  const moved = (how: 'shifted' | 'block-moved', now: Span, lines: Omit<Cited, 'path'>): Followed => ({
    state: 'moved',
    how: renamed ? 'renamed' : how,
    path,
    span: now,
    cited: { path, ...lines },
  });

  const blob = from.blobId(cited.path);
  if (blob !== null && to.kind(path) === 'file' && blob === to.blobId(path)) {
    if (!renamed) return { state: 'in-place' };
    if (span.unit === 'lines') return moved('shifted', span, { start_line: span.start, end_line: span.end });
  }

  const [before, after] = await Promise.all([readCited(from, cited.path), readCited(to, path)]);
  if ('unreadable' in after) return { state: 'unreadable', path, unreadable: after.unreadable };
  if ('unreadable' in before) return { state: 'unreadable', path: cited.path, unreadable: before.unreadable };
  const excerpt = before.excerpt(span);
  if (excerpt === null) return { state: 'not-searched', reason: 'the cited place is not in its earlier version' };
  const inPlace = (): Followed => (renamed ? moved('shifted', span, after.linesOf(span)) : { state: 'in-place' });
  // Equal text on the same lines may be a twin that slid there. Only the diff can tell.
  if (before.text === after.text || (after.excerpt(span) === excerpt && !isRepeated(before, excerpt))) return inPlace();

  const fate = (await changeBetween(before, after)).fateOf(span, budget);
  switch (fate.state) {
    case 'ambiguous':
      return { ...fate, path };
    case 'stale':
      return {
        state: 'stale',
        cited: { path, ...after.linesOf(fate.replacedBy) },
        whiteSpaceOnly: fate.whiteSpaceOnly,
        isShared: fate.isShared,
        ...(fate.successor && { successor: fate.successor }),
      };
    case 'not-searched':
      return { ...fate, reason: 'it changed, and repeats the cited text too often to search within the work budget' };
    default:
      if (fate.span.start === span.start) return inPlace();
      return moved(fate.state, fate.span, after.linesOf(fate.span));
  }
}

const changesFrom = new WeakMap<CitedFile, WeakMap<CitedFile, Promise<FileChange>>>();

function changeBetween(before: CitedFile, after: CitedFile): Promise<FileChange> {
  const changes = remember(changesFrom, before, () => new WeakMap());
  return remember(changes, after, async () => {
    return new FileChange(before, after, await diffLines(before.text, after.text));
  });
}
