// Makes layout hashes and looks for them. `layout-hash.ts` loads this file, and with it the parser, on first use.
import { lengthOf, type Range } from '../../collections/ranges.js';
import { sha256 } from '../../json/canonical.js';
import type { TextPlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import { Code } from '../../syntax/code.js';
import type { Tokens } from '../../syntax/tokens.js';
import type { SearchBudget } from '../budget.js';
import { placeAt, spanOf } from '../place.js';
import { offsetsOf, readCodeFile, spanOver, type TokenKind, tokenKindOf, tokensOf } from './code-file.js';
import { nestingOf } from './surroundings.js';
import { edgesOf } from './token-search.js';

/** Starting a hash costs about as much as digesting this many bytes. */
const MIN_BYTES_PER_HASH = 1000;
const MAX_PLACES = 100;

/** Code that gained a block around it, or goes on past its old end, has another hash. */
function hashOf(tokens: Tokens, range: Range): string {
  const setting =
    tokens instanceof Code
      ? [edgesOf(tokens, range), nestingOf({ code: tokens, range }), !!tokens.definitionOf(range)]
      : [];
  return sha256(JSON.stringify([tokens.slice(range.start, range.end), ...setting]));
}

export async function hashAt(tree: Snapshot, place: TextPlace): Promise<string | null> {
  const [version, span] = [await readCodeFile(tree, place.path), spanOf(place)];
  if (version === null || version.file.excerpt(span) === null) return null;
  const kind = tokenKindOf({ ...version, span });
  const [tokens, offsets] = [tokensOf(version, kind) as Tokens, offsetsOf(version.file, span)];
  const range = tokens.overlapping(offsets);
  if (lengthOf(range) === 0) return null;
  const whole = tokens.offsetsOf(range);
  const length = tokens.texts.slice(range.start, range.end).join('').length;
  const leftOut = [Math.max(0, offsets.start - whole.start), Math.max(0, whole.end - offsets.end)];
  return [hashOf(tokens, range), kind, lengthOf(range), length, ...leftOut].join(':');
}

export async function placesWith(
  tree: Snapshot,
  near: TextPlace,
  hint: string,
  budget: SearchBudget,
): Promise<TextPlace[] | 'not-searched'> {
  const [, digest, kind, ...numbers] = hint.split(':');
  const [count = 0, length = 0, lead = 0, trail = 0] = numbers.map(Number);
  const version = await readCodeFile(tree, near.path);
  if (version === null) return [];
  const { file } = version;
  const tokens = tokensOf(version, kind as TokenKind);
  if (tokens === null) return version.unparsed ? 'not-searched' : [];
  if (!budget.takeHashing(file, tokens.length)) return 'not-searched';
  const candidates = runsOf(tokens, count, length);
  if (!budget.takeHashing(file, candidates.length * Math.max(length, MIN_BYTES_PER_HASH))) return 'not-searched';

  const { unit, start } = spanOf(near);
  return candidates
    .filter((range) => hashOf(tokens, range) === `sha256:${digest}`)
    .map((range) => tokens.offsetsOf(range))
    .map((whole) => ({ start: whole.start + lead, end: whole.end - trail }))
    .flatMap((offsets) => (lengthOf(offsets) > 0 ? spanOver(file, offsets, unit) : []))
    .sort((a, b) => Math.abs(a.start - start) - Math.abs(b.start - start))
    .slice(0, MAX_PLACES)
    .map((span) => placeAt(near.path, span));
}

/** The runs of `count` tokens that have this many characters in all. */
function runsOf({ texts }: Tokens, count: number, length: number): Range[] {
  const runs: Range[] = [];
  for (let end = 1, sum = 0; count > 0 && end <= texts.length; end++) {
    sum += (texts[end - 1]?.length ?? 0) - (end > count ? (texts[end - 1 - count]?.length ?? 0) : 0);
    if (end >= count && sum === length) runs.push({ start: end - count, end });
  }
  return runs;
}
