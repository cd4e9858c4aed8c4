// A region as the scanner counts it, in the lines that anchors count. Those end in LF or CRLF only.
import { remember, rememberedWeakly } from '../../../collections/memo.js';
import { countBelow } from '../../../collections/sorted.js';
import { decodeAs, markedEncoding } from '../../../json/decode.js';
import type { Snapshot } from '../../../model/snapshot.js';
import type { PhysicalLocation, Region, Run } from './sarif.schema.js';

/** Where each line starts, in the characters that the scanner counts. */
type LineStarts = Record<'ours' | 'theirs', number[]>;

const startsOfFiles = rememberedWeakly((_run: Run) => new Map<string, Promise<LineStarts>>());

export async function renumbered(location: PhysicalLocation, run: Run, tree: Snapshot, path: string) {
  const { region, contextRegion } = location;
  const hasOtherLineEnds = run.newlineSequences?.some((end) => !['', '\n', '\r\n'].includes(end));
  const isCounted = (one: Region | null | undefined): boolean =>
    one?.startLine ? !!hasOtherLineEnds : (one?.charOffset ?? -1) >= 0;
  if (!isCounted(region) && !isCounted(contextRegion)) return location;
  const starts = await remember(startsOfFiles(run), `${tree.commit} ${path}`, () => lineStartsOf(run, tree, path));
  const inOurLines = (one: Region | null | undefined) => (one && isCounted(one) ? withLines(one, starts) : one);
  return { ...location, region: inOurLines(region), contextRegion: inOurLines(contextRegion) };
}

function withLines(region: Region, { ours, theirs }: LineStarts): Region {
  const { startLine, endLine, endColumn, charOffset, charLength, snippet } = region;
  const lineAt = (offset: number): number => countBelow(ours, offset + 1);
  const startOf = (line: number): number => theirs[line - 1] ?? Infinity;
  const [start, end] = startLine
    ? [startOf(startLine), startOf((endLine ?? startLine) + Number(endColumn !== 1))]
    : [charOffset ?? 0, (charOffset ?? 0) + (charLength ?? 0)];
  // The offset says that the snippet may be only a part of its line.
  return { startLine: lineAt(start), endLine: lineAt(Math.max(start, end - 1)), charOffset: start, snippet };
}

async function lineStartsOf({ newlineSequences, columnKind }: Run, tree: Snapshot, path: string): Promise<LineStarts> {
  const read = await tree.read(path);
  const decoded = 'bytes' in read && decodeAs(read.bytes, markedEncoding(read.bytes) ?? 'utf-8');
  const saved = typeof decoded === 'string' ? decoded : 'bytes' in read ? read.bytes.toString('latin1') : '';
  const text = columnKind === 'unicodeCodePoints' ? saved.replace(/[\u{10000}-\u{10ffff}]/gu, '_') : saved;
  const startsAfter = (ends: readonly string[]): number[] => {
    const pattern = ends
      .filter(Boolean)
      .map((end) => end.replace(/[^\w\s]/g, (mark) => `\\${mark}`))
      .join('|');
    const starts = Array.from(text.matchAll(new RegExp(pattern, 'g')), (match) => match.index + match[0].length);
    // What lies past the end is on a line that the file does not have.
    return [...new Set([0, ...starts, text.length])];
  };
  return { ours: startsAfter(['\n']), theirs: startsAfter(newlineSequences ?? ['\n']) };
}
