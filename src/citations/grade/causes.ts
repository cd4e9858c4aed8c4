// The lines of a cause: those that the author edited.
import { rememberedWeakly } from '../../collections/memo.js';
import type { Range } from '../../collections/ranges.js';
import type { Cause } from '../../model/fate.js';
import type { Cited } from '../../model/report.js';
import type { CitedFile } from '../cited-file.js';
import type { TextFile } from '../text/changed-files.js';
import { spanOver } from '../text/code-file.js';
import type { Piece } from './source.js';
import type { Word } from './words.js';

export type Subject = Pick<Cause, 'kind' | 'name'>;
type AnyPiece = Piece<TextFile>;

/** How many lines below removed code are tried, to find the gap that it left. */
const MAX_LINES_TO_LANDMARK = 50;

export const pieceOf = <F extends TextFile>(source: F, { start, end }: Range): Piece<F> => ({ source, start, end });

/** For what may be long, and whose first line says enough. */
export const startOf = (source: TextFile, { start }: Range): AnyPiece => ({ source, start, end: start + 1 });

export function citedOf({ source: { path, file }, start, end }: AnyPiece): Cited {
  const lines = spanOver(file, { start, end }, 'lines');
  return { path, start_line: lines.start, end_line: lines.end };
}

export const added = (subject: Subject, now: AnyPiece): Cause => ({
  ...subject,
  change: 'added',
  before: null,
  cited: citedOf(now),
});

export const changed = (subject: Subject, old: AnyPiece, now: AnyPiece): Cause => ({
  ...subject,
  change: 'changed',
  before: citedOf(old),
  cited: citedOf(now),
});

/** Where the gap that it left is not found, the cause is shown at `user`, the code that rested on it. */
export function removed(subject: Subject, old: AnyPiece, user: AnyPiece): Cause {
  const [before, { path, start_line }] = [citedOf(old), citedOf(user)];
  const line = gapAfter(before.end_line, old.source.file, user.source.file) ?? start_line;
  return { ...subject, change: 'removed', before, cited: { path, start_line: line, end_line: line } };
}

/** Only from the first word that differs to the last. */
export function edited(subject: Subject, old: readonly Word[], now: readonly Word[]): Cause {
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head]?.text === now[head]?.text) head++;
  while (head + tail < most && old.at(-1 - tail)?.text === now.at(-1 - tail)?.text) tail++;
  const differing = (words: readonly Word[]): Piece => {
    // Where words were only added or removed, the other side has the word after the gap.
    const first = words[Math.min(head, words.length - 1)] as Word;
    return pieceOf(first.source, { start: first.start, end: Math.max(first.end, words.at(-1 - tail)?.end ?? 0) });
  };
  return changed(subject, differing(old), differing(now));
}

/** The number of each line that the file has once, and 0 for the others. */
const uniqueLines = rememberedWeakly((file: CitedFile) => {
  const numbers = new Map<string, number>();
  for (const [index, line] of file.text.split('\n').entries())
    numbers.set(line.trim(), numbers.has(line.trim()) ? 0 : index + 1);
  return numbers;
});

/** The new number of the line after this old one, counted back from the next line that each version has once. */
function gapAfter(line: number, old: CitedFile, now: CitedFile): number | null {
  for (let below = 0; below < MAX_LINES_TO_LANDMARK && line + below < old.lineCount; below++) {
    const text = old.lines(line + below, line + below + 1).trim();
    const landmark = uniqueLines(old).get(text) && uniqueLines(now).get(text);
    if (landmark) return Math.max(1, landmark - below);
  }
  return null;
}
