import { remember, rememberedWeakly } from '../collections/memo.js';
import { countBelow, firstIndex } from '../collections/sorted.js';
import { decodeAs, isLfsPointer, markedEncoding } from '../json/decode.js';
import type { Unreadable } from '../model/fate.js';
import type { FileRead, Snapshot } from '../model/snapshot.js';
import { fromBytes } from '../text/bytes.js';

/** Lines count from 1 and include `end`. Characters are code points, count from 0 and exclude `end`. */
export interface Span {
  unit: 'lines' | 'characters';
  start: number;
  end: number;
}

/**
 * A file's text as citations count it: no byte order mark, and LF for CRLF.
 * Bytes that are not UTF-8 are kept as `text/bytes.ts` describes.
 */
export class CitedFile {
  readonly text: string;
  #lineStarts: Uint32Array | undefined;
  #astralOffsets: number[] | undefined;

  constructor(decoded: string) {
    this.text = decoded.replaceAll('\r\n', '\n');
  }

  /** A final line end starts no further line. */
  get lineCount(): number {
    return this.lineStarts.length - 1;
  }

  get characterCount(): number {
    return this.text.length - this.astralOffsets.length;
  }

  /** Null when the span is out of range. Lines are joined by LF, with no final LF. */
  excerpt({ unit, start, end }: Span): string | null {
    if (!Number.isInteger(start) || !Number.isInteger(end) || end < start) return null;
    if (unit === 'lines') return start < 1 || end > this.lineCount ? null : this.lines(start - 1, end);
    if (start < 0 || end > this.characterCount) return null;
    return this.text.slice(this.offsetOfCharacter(start), this.offsetOfCharacter(end));
  }

  /** The lines that a span touches, kept within the file. */
  linesOf({ unit, start, end }: Span): { start_line: number; end_line: number } {
    const within = (line: number): number => Math.max(1, Math.min(line, this.lineCount));
    if (unit === 'lines') return { start_line: within(start), end_line: within(Math.max(start, end)) };
    const lineOf = (character: number): number =>
      within(countBelow(this.lineStarts, this.offsetOfCharacter(character) + 1));
    return { start_line: lineOf(start), end_line: lineOf(Math.max(start, end - 1)) };
  }

  /** The text of the lines from index `start` (from 0) up to but not including `end`. */
  lines(start: number, end: number): string {
    return this.text.slice(this.offsetOfLine(start), this.offsetOfLine(end) - 1);
  }

  /** Where the line with this index (from 0) starts in `text`, counting a final LF even where there is none. */
  offsetOfLine(index: number): number {
    return this.lineStarts[index] ?? this.text.length + 1;
  }

  offsetOfCharacter(character: number): number {
    const astral = this.astralOffsets;
    return character + firstIndex(astral.length, (index) => (astral[index] ?? 0) - index >= character);
  }

  characterAtOffset(offset: number): number {
    return offset - countBelow(this.astralOffsets, offset);
  }

  private get lineStarts(): Uint32Array {
    this.#lineStarts ??= lineStartsOf(this.text);
    return this.#lineStarts;
  }

  /** Where each character that takes two UTF-16 code units starts. */
  private get astralOffsets(): number[] {
    this.#astralOffsets ??= Array.from(this.text.matchAll(/[\ud800-\udbff]/g), (match) => match.index);
    return this.#astralOffsets;
  }
}

function lineStartsOf(text: string): Uint32Array {
  const nextLine = (offset: number): number => text.indexOf('\n', offset) + 1 || text.length + 1;
  let count = 0;
  for (let offset = 0; offset < text.length; offset = nextLine(offset)) count++;
  const starts = new Uint32Array(count + 1);
  for (let line = 1, offset = 0; line <= count; line++) {
    offset = nextLine(offset);
    starts[line] = offset;
  }
  return starts;
}

function citedFileOf(read: FileRead, named: string | null | undefined): CitedFile | Unreadable {
  if ('unreadable' in read) return { unreadable: { kind: read.unreadable } };
  // A byte order mark overrides the encoding that an anchor names.
  const encoding = markedEncoding(read.bytes) ?? named ?? 'utf-8';
  const text = textOf(read.bytes, encoding);
  if (typeof text !== 'string') return { unreadable: { kind: 'undecodable', encoding, isNamed: !!named } };
  if (isLfsPointer(text)) return { unreadable: { kind: 'lfs' } };
  return text.includes('\0') ? { unreadable: { kind: 'nul' } } : new CitedFile(text);
}

function textOf(bytes: Buffer, encoding: string): ReturnType<typeof decodeAs> {
  if (encoding !== 'utf-8' && encoding !== 'utf-8-bom') return decodeAs(bytes, encoding);
  // One NUL is enough to refuse a file, and a large binary one is slow to convert.
  return bytes.includes(0) ? '\0' : fromBytes(encoding === 'utf-8' ? bytes : bytes.subarray(3));
}

const filesOf = rememberedWeakly((_treeOrStore: object) => new Map<string, Promise<CitedFile | Unreadable>>());

/** Reads a file once for each encoding. Commits with the same blob at this path share it, and all that is made from it. */
export function readCited(tree: Snapshot, path: string, encoding?: string | null): Promise<CitedFile | Unreadable> {
  return remember(filesOf(tree), encoding ? `${path}\0${encoding}` : path, (key) => {
    const read = () => tree.read(path).then((content) => citedFileOf(content, encoding));
    const id = tree.store && tree.blobId(path);
    return tree.store && id ? remember(filesOf(tree.store), id + key, read) : read();
  });
}
