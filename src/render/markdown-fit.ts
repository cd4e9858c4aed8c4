import { counted, grouped, listed } from '../text/phrases.js';

/** A list of rows with an opening and a closing that must both be written, such as a table inside `<details>`. */
export interface Block {
  start: string;
  end: string;
  count: number;
  /** Called lazily, so that rows which cannot fit are never rendered. */
  row(index: number): string;
  /** What one row is, for the note on what was left out. */
  noun: string;
  /** When space is short, blocks get it in this order, wherever they are on the page. */
  priority: 'blocking' | 'leading' | 'shown' | 'folded';
}

const bytes = (text: string): number => Buffer.byteLength(text);

const cutMark = (count: number): string => `\n… and ${grouped(count)} more.\n`;

/** The rows of each block that fit. `markBytes` reserves space for a block's "… and N more" line. */
function rowsThatFit(blocks: readonly Block[], room: number, markBytes: (block: Block) => number): string[][] {
  const kept = new Map(blocks.map((block): [Block, string[]] => [block, []]));
  let left = room;
  const addRow = (block: Block): boolean => {
    const rows = kept.get(block) ?? [];
    if (rows.length === block.count) return false;
    const row = `${block.row(rows.length)}\n`;
    const cost = bytes(row) + (rows.length === 0 ? bytes(`\n${block.start}${block.end}`) + markBytes(block) : 0);
    if (cost > left) return false;
    left -= cost;
    rows.push(row);
    return true;
  };
  // Blocking problems come first. If one does not fit, nothing less important is added.
  for (const block of blocks.filter(({ priority }) => priority === 'blocking')) {
    for (let index = 0; index < block.count; index++) if (!addRow(block)) return [...kept.values()];
  }
  // The others take a row each in turn, so that a long list cannot crowd out a short one.
  for (const priority of ['leading', 'shown', 'folded']) {
    let waiting = blocks.filter((block) => block.priority === priority);
    while (waiting.length > 0) waiting = waiting.filter(addRow);
  }
  return [...kept.values()];
}

function joined(blocks: readonly Block[], kept: readonly string[][]): string {
  return blocks
    .map(({ start, end, count }, at) => {
      const rows = kept[at] ?? [];
      if (rows.length === 0) return '';
      return `\n${start}${rows.join('')}${rows.length < count ? cutMark(count - rows.length) : ''}${end}`;
    })
    .join('');
}

function leftOutNote(blocks: readonly Block[], kept: readonly string[][], whereTheRestIs: string): string {
  const missing = new Map<string, number>();
  for (const [at, { noun, count }] of blocks.entries()) {
    const lost = count - (kept[at]?.length ?? 0);
    if (lost > 0) missing.set(noun, (missing.get(noun) ?? 0) + lost);
  }
  const counts = Array.from(missing, ([noun, count]) => counted(count, noun));
  return counts.length === 0 ? '' : `\n**Left out to fit:** ${listed(counts)}. ${whereTheRestIs}\n`;
}

/** The opening, then as many whole rows as fit in `maxBytes` of UTF-8, then a note on the rest. */
export function fitBlocks(opening: string, blocks: readonly Block[], maxBytes: number, whereTheRestIs: string): string {
  const room = maxBytes - bytes(opening);
  const whole = rowsThatFit(blocks, room, () => 0);
  if (room >= 0 && blocks.every(({ count }, at) => whole[at]?.length === count)) return opening + joined(blocks, whole);

  const longestNote = bytes(leftOutNote(blocks, [], whereTheRestIs));
  const kept = rowsThatFit(blocks, room - longestNote, ({ count }) => bytes(cutMark(count)));
  const markdown = opening + joined(blocks, kept) + leftOutNote(blocks, kept, whereTheRestIs);
  return wholeLinesWithin(markdown, maxBytes);
}

/**
 * A last resort, for a limit too small for even the opening and the note. Those have no markup that a cut could break.
 */
function wholeLinesWithin(markdown: string, maxBytes: number): string {
  const start = Buffer.from(markdown).subarray(0, Math.max(maxBytes, 0));
  return start.subarray(0, start.lastIndexOf('\n') + 1).toString();
}
