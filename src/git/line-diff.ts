import { toBytes } from '../text/bytes.js';
import { diffCopies } from './scratch.js';
import { batched } from './sharing.js';

/** The numbers of `@@ -a,b +c,d @@`. Where a count is 0, the start is the line before the gap. */
export interface Hunk {
  oldStart: number;
  oldCount: number;
  newStart: number;
  newCount: number;
}

interface Texts {
  before: string;
  after: string;
}

const OPTIONS = ['-U0', '--text', '--inter-hunk-context=0', '--diff-algorithm=myers', '--no-renames', '--no-prefix'];
const FILE_HEADER = /^diff --git a\/(\d+) /;
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const MAX_HEADER_LENGTH = 80;
const NEWLINE = 0x0a;
const PLUS = 0x2b;
const MINUS = 0x2d;

/** Git counts a missing final newline as an edit of the last line. */
const withFinalNewline = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`);

/** The hunks of each file, by its number. */
function parsePatch(patch: Buffer): Map<number, Hunk[]> {
  const files = new Map<number, Hunk[]>();
  let hunks: Hunk[] = [];
  for (let at = 0; at < patch.length; at = patch.indexOf(NEWLINE, at) + 1 || patch.length) {
    if (patch[at] === PLUS || patch[at] === MINUS) continue;
    const header = patch.toString('latin1', at, at + MAX_HEADER_LENGTH);
    const file = FILE_HEADER.exec(header);
    if (file) {
      hunks = [];
      files.set(Number(file[1]), hunks);
    }
    const [, oldStart, oldCount = 1, newStart, newCount = 1] = HUNK_HEADER.exec(header) ?? [];
    if (oldStart === undefined) continue;
    hunks.push({
      oldStart: Number(oldStart),
      oldCount: Number(oldCount),
      newStart: Number(newStart),
      newCount: Number(newCount),
    });
  }
  return files;
}

const diffTogether = batched(async (pairs: Texts[]) => {
  const patch = await diffCopies(OPTIONS, (write) => {
    for (const [index, { before, after }] of pairs.entries()) {
      write('a', String(index), toBytes(withFinalNewline(before)));
      write('b', String(index), toBytes(withFinalNewline(after)));
    }
  });
  const files = parsePatch(patch);
  const hunks = new Map(pairs.map((pair, index) => [pair, files.get(index)]));
  return (pair: Texts): Hunk[] => hunks.get(pair) ?? [];
});

/** Git's own line mapping of two texts. Calls that are started together share one process. */
export async function diffLines(before: string, after: string): Promise<Hunk[]> {
  return before === after ? [] : diffTogether({ before, after });
}
