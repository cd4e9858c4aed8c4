// An item is a line and what is indented under it, with the line that closes it: a statement, a key or a list element.
import { levelOf } from '../../syntax/outline.js';
import type { CitedFile, Span } from '../cited-file.js';

/** What goes on with the item above at the same indentation. */
const GOES_ON = /^(?:[)\]}]|\{$|<\/|(?:end|fi|done|esac)\b(?!\s*[:=]))/;

/** The last line of the item that starts at this line, looking no further than `limit`. */
function itemEnd(file: CitedFile, first: number, limit: number): number {
  const level = levelOf(file.lines(first - 1, first));
  let last = first;
  for (let line = first + 1; line <= Math.min(limit, file.lineCount); line++) {
    const text = file.lines(line - 1, line);
    if (!/\S/.test(text)) continue;
    if (levelOf(text) < level || (levelOf(text) === level && !GOES_ON.test(text.trim()))) break;
    last = line;
  }
  return last;
}

/** How far past some lines it is seen whether their last item goes on. */
const LOOK_AHEAD = 200;

/** The outermost items that start in these lines. The last may end after them. */
export function itemsIn(file: CitedFile, { start, end }: Omit<Span, 'unit'>): Omit<Span, 'unit'>[] {
  const items: Omit<Span, 'unit'>[] = [];
  for (let line = start; line <= end; line++) {
    if (!/\S/.test(file.lines(line - 1, line))) continue;
    items.push({ start: line, end: itemEnd(file, line, end + LOOK_AHEAD) });
    line = items.at(-1)?.end ?? line;
  }
  return items;
}
