import fc from 'fast-check';

const MAX_LINES = 8;
const DRAWS_PER_RANGE = 10;

/** Distinct ranges of 1 to 8 lines that are not blank: a text file at random, then a place in it. */
export function sampleRanges(texts, count, seed) {
  const files = [...texts].map(([path, text]) => [path, text.slice(0, -1).split('\n')]);
  const draws = fc.sample(fc.tuple(fc.nat(), fc.nat(), fc.nat()), {
    seed,
    numRuns: count * DRAWS_PER_RANGE,
    unbiased: true,
  });
  const ranges = new Map();
  for (const [file, line, length] of draws) {
    if (ranges.size === count || files.length === 0) break;
    const [path, lines] = files[file % files.length];
    const start = (line % lines.length) + 1;
    const end = Math.min(start + (length % MAX_LINES), lines.length);
    if (lines.slice(start - 1, end).some((text) => text.trim() !== '')) {
      ranges.set(`${path}:${start}-${end}`, { path, start, end });
    }
  }
  return [...ranges.values()];
}
