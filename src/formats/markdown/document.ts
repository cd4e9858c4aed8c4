// A Markdown file as text with lines. Any bytes are Markdown.
import { countBelow } from '../../collections/sorted.js';
import { decode, encode } from '../../json/decode.js';
import type { Position } from '../../model/json.js';
import type { FileRead, Snapshot } from '../../model/snapshot.js';
import { fromBytes, toBytes } from '../../text/bytes.js';

export const MAX_MARKDOWN_BYTES = 512 * 1024;
const LINE_END = /\r\n?|\n/g;

export class Markdown {
  /** Empty when the file is too large, or is no regular file. */
  readonly text: string = '';
  readonly isTooLarge: boolean;
  /** Encodes a text as this file was saved. */
  readonly bytesOf: (text: string) => Buffer = toBytes;
  #lines: string[] | undefined;
  #lineStarts: number[] | undefined;
  #distinctLines: Set<string> | undefined;

  constructor(content: FileRead) {
    this.isTooLarge =
      'bytes' in content ? content.bytes.length > MAX_MARKDOWN_BYTES : content.unreadable === 'too-large';
    if (this.isTooLarge || !('bytes' in content)) return;
    const decoded = decode(content.bytes);
    this.text = 'text' in decoded ? decoded.text : fromBytes(content.bytes);
    if ('text' in decoded) this.bytesOf = (text) => encode(text, decoded.encoding);
  }

  /** Without the white space at their ends. */
  lines(): string[] {
    this.#lines ??= this.text.split(LINE_END).map((line) => line.trim());
    return this.#lines;
  }

  positionAt(offset: number): Position {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(LINE_END), (end) => end.index + end[0].length)];
    const line = countBelow(this.#lineStarts, offset + 1);
    return { line, column: offset - (this.#lineStarts[line - 1] ?? 0) + 1 };
  }

  lineAt(offset: number): string {
    return this.lines()[this.positionAt(offset).line - 1] ?? '';
  }

  hasLine(line: string): boolean {
    this.#distinctLines ??= new Set(this.lines());
    return this.#distinctLines.has(line);
  }
}

/** Reads them in one batch. */
export async function readAll(tree: Snapshot, paths: string[]): Promise<{ path: string; document: Markdown }[]> {
  const contents = await Promise.all(paths.map((path) => tree.read(path)));
  return paths.map((path, index) => ({ path, document: new Markdown(contents[index] as FileRead) }));
}
