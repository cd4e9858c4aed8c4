import { rememberedWeakly } from '../../collections/memo.js';
import type { CitedFile } from '../cited-file.js';

/** Not `=======` alone, which also underlines a heading. */
const MARKER = /^(?:<{7}|>{7}|\|{7})(?: |$)/m;
const CONFLICT = /^<{7}(?: .*)?$[\s\S]*?(?:^>{7}(?= |$)|$(?![\s\S]))|^>{7}(?= |$)/gm;

/** Whether the text has a line that git writes into a file with a merge conflict. */
export const hasConflictMarkers = (text: string): boolean => MARKER.test(text);

const conflictsOf = rememberedWeakly(({ text }: CitedFile) =>
  Array.from(text.matchAll(CONFLICT), ({ 0: conflict, index }) => ({ start: index, end: index + conflict.length })),
);

/** Whether any of these lines is a marker, or on one side of a conflict. */
export function isInConflict(file: CitedFile, lines: { start_line: number; end_line: number }): boolean {
  const [from, to] = [file.offsetOfLine(lines.start_line - 1), file.offsetOfLine(lines.end_line)];
  return conflictsOf(file).some(({ start, end }) => start < to && end > from);
}
