import type { Minimatch } from 'minimatch';
import { remember } from '../../../collections/memo.js';

export type Glob = (path: string) => boolean;

const MAX_GLOB_LENGTH = 4096;
const MAX_ALTERNATIVES = 1000;

const TRIGRAM_LENGTH = 3;
const NO_TRIGRAM = '';
/** Up to this many globs are quicker to try than to look up. */
const MAX_UNINDEXED = 4;

/** Null for a pattern that is longer than any real one, or that the library refuses as too intricate. */
export async function tryParseGlob(pattern: string, matchBase: boolean): Promise<Minimatch | null> {
  if (pattern.length > MAX_GLOB_LENGTH) return null;
  const { Minimatch } = await import('minimatch');
  try {
    return new Minimatch(pattern, {
      braceExpandMax: MAX_ALTERNATIVES,
      dot: true,
      matchBase,
      nonegate: true,
      nocomment: true,
      platform: 'linux',
    });
  } catch {
    return null;
  }
}

/** Indexes each glob by three characters that all its matches contain, so that a path is tested against few globs. */
export class Globs {
  readonly #all: Glob[] = [];
  readonly #byTrigram = new Map<string, Glob[]>();

  /** `parsed` is the pattern that `glob` tests, against a path or against its end. */
  add(glob: Glob, parsed: Minimatch): void {
    this.#all.push(glob);
    const sizeOf = (trigram: string): number => this.#byTrigram.get(trigram)?.length ?? 0;
    for (const segments of parsed.globParts) {
      const [first = NO_TRIGRAM, ...others] = segments.flatMap(literalsOf).flatMap(trigramsIn);
      const rarest = others.reduce((best, trigram) => (sizeOf(trigram) <= sizeOf(best) ? trigram : best), first);
      const filed = remember(this.#byTrigram, rarest, () => []);
      if (filed.at(-1) !== glob) filed.push(glob);
    }
  }

  /** All that may match the path, or a folder that it lies in. */
  candidates(path: string): readonly Glob[] {
    if (this.#all.length <= MAX_UNINDEXED) return this.#all;
    return [...new Set([NO_TRIGRAM, ...trigramsIn(path)].flatMap((trigram) => this.#byTrigram.get(trigram) ?? []))];
  }
}

/** Nothing from the first bracket to the last is taken as plain text. */
function literalsOf(segment: string): string[] {
  const start = segment.search(/[[(]/);
  if (start === -1) return segment.split(/[*?]/);
  const end = Math.max(segment.lastIndexOf(']'), segment.lastIndexOf(')'), start);
  return `${segment.slice(0, start)}*${segment.slice(end + 1)}`.split(/[*?!+@]/);
}

function trigramsIn(text: string): string[] {
  return Array.from({ length: text.length - TRIGRAM_LENGTH + 1 }, (_, at) => text.slice(at, at + TRIGRAM_LENGTH));
}
