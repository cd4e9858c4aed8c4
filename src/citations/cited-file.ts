import { remember } from '../collections/memo.js';
import { countBelow, firstIndex } from '../collections/sorted.js';
import { decode, isLfsPointer } from '../json/decode.js';
import { type FileRead, MAX_FILE_BYTES, type Snapshot, type UnreadableCause } from '../model/snapshot.js';

/** Lines count from 1 and include `end`. Characters are code points, count from 0 and exclude `end`. */
export interface Span {
  unit: 'lines' | 'characters';
  start: number;
  end: number;
}

export interface Unreadable {
  cause: UnreadableCause | 'lfs' | 'not-text';
  /** Completes "The file …", with the remedy and no final full stop. */
  unreadable: string;
}

/** A file's text as citations count it: no byte order mark, and LF for CRLF. */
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

const CAUSES: Record<UnreadableCause | 'lfs', string> = {
  missing: 'does not exist. Correct the path, or commit the file',
  directory: 'is a folder. Cite a file inside it',
  symlink: 'is a symlink or lies below one, and links are never followed. Cite the file that it points to',
  submodule: 'is a submodule or lies in one, which this repository does not hold. Cite it from its own repository',
  'too-large': `is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB. Cite a smaller file`,
  lfs: 'is a Git LFS pointer, and its content is not in git. Commit it outside Git LFS, or cite another file',
};

const notText = (why: string): Unreadable => ({
  cause: 'not-text',
  unreadable: `${why}. Save it as UTF-8 text, or cite another file`,
});

function citedFileOf(read: FileRead): CitedFile | Unreadable {
  if ('unreadable' in read) return { cause: read.unreadable, unreadable: CAUSES[read.unreadable] };
  const decoded = decode(read.bytes);
  if ('undecodable' in decoded) return notText(decoded.undecodable);
  if (isLfsPointer(decoded.text)) return { cause: 'lfs', unreadable: CAUSES.lfs };
  if (decoded.text.includes('\0')) return notText('is not text (it holds a NUL character)');
  return new CitedFile(decoded.text);
}

const filesOfTree = new WeakMap<Snapshot, Map<string, Promise<CitedFile | Unreadable>>>();

/** Reads a file once for each snapshot. */
export function readCited(tree: Snapshot, path: string): Promise<CitedFile | Unreadable> {
  const files = remember(filesOfTree, tree, () => new Map());
  return remember(files, path, () => tree.read(path).then(citedFileOf));
}
