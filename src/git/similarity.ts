// Measures how much of their content files share, as git does to find renames: by the bytes of their common lines.
// `git diff` would need a copy of every added file for each pair of commits; here each file is read once in a run.
import { remember } from '../collections/memo.js';

/** A longer line counts as several, so that binary and minified files can be compared too. */
const MAX_LINE_BYTES = 64;
/** Lines with equal hashes are taken to be equal. More bits would cost memory on large files. */
const HASH_BITS = 19;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const CR = 0x0d;
const LF = 0x0a;

/** For each hash of a line, how many of the file's bytes are in such lines. CRLF counts as LF. */
function bytesByLine(content: Buffer): Map<number, number> {
  const counts = new Map<number, number>();
  let hash = FNV_OFFSET;
  let length = 0;
  for (let at = 0; at < content.length; at++) {
    const byte = content[at] as number;
    if (byte === CR && content[at + 1] === LF) continue;
    hash = Math.imul(hash ^ byte, FNV_PRIME);
    if (++length < MAX_LINE_BYTES && byte !== LF && at < content.length - 1) continue;
    const line = Math.imul(hash, 0x9e3779b1) >>> (32 - HASH_BITS);
    counts.set(line, (counts.get(line) ?? 0) + length);
    hash = FNV_OFFSET;
    length = 0;
  }
  return counts;
}

const sum = (counts: Map<number, number>): number => [...counts.values()].reduce((total, bytes) => total + bytes, 0);

export interface Similar {
  id: string;
  /** The fraction of the larger file's bytes that the two have in common, from 0.5 to 1. */
  share: number;
}

/** Longer results are not cached, since thousands of near copies would take much memory. */
const MAX_REMEMBERED_FILES = 100;

/** An index from the hash of a line to the files that contain it. */
export class SimilarityIndex {
  private readonly files: { id: string; size: number }[] = [];
  /** For each line: a file's number and its bytes in that line, then the next file's, and so on. */
  private readonly filesByLine = new Map<number, number[]>();
  private readonly cache = new Map<Buffer, Similar[]>();

  add(id: string, content: Buffer): void {
    const counts = bytesByLine(content);
    for (const [line, bytes] of counts) remember(this.filesByLine, line, () => []).push(this.files.length, bytes);
    this.files.push({ id, size: sum(counts) });
    this.cache.clear();
  }

  /** The files that have at least half of the larger one in common with this content, each with that share. */
  similarTo(content: Buffer): Similar[] {
    const similar = this.cache.get(content) ?? this.search(content);
    if (similar.length <= MAX_REMEMBERED_FILES) this.cache.set(content, similar);
    return similar;
  }

  private search(content: Buffer): Similar[] {
    const counts = bytesByLine(content);
    const size = sum(counts);
    const common = new Uint32Array(this.files.length);
    for (const [line, bytes] of counts) {
      const filesByLine = this.filesByLine.get(line) ?? [];
      for (let at = 0; at < filesByLine.length; at += 2) {
        const file = filesByLine[at] as number;
        common[file] = (common[file] as number) + Math.min(bytes, filesByLine[at + 1] as number);
      }
    }
    const similar: Similar[] = [];
    this.files.forEach((file, number) => {
      const share = (common[number] as number) / Math.max(size, file.size);
      if (share >= 0.5) similar.push({ id: file.id, share });
    });
    return similar;
  }
}
