import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SearchBudget } from '../../src/citations/budget.js';
import { numberedLines, repository } from '../support/repository.js';
import { characters, endsOf, followAll, followSpan, lines } from './support.js';

// A text is a row of pieces. Each keeps its `id` through every change, which is how the answers are known.
const LENGTH = 30;
const place = fc.nat(LENGTH - 1);
const change = fc.record({
  kind: fc.constantFrom('edit', 'insert', 'delete', 'move'),
  at: place,
  to: place,
  count: fc.integer({ min: 1, max: 6 }),
});
const changes = fc.array(change, { minLength: 1, maxLength: 5 });
const ranges = Array.from({ length: LENGTH - 3 }, (_, start) => [start, start + 1 + (start % 4)]);
const piecesOf = (textOf) => Array.from({ length: LENGTH }, (_, id) => ({ id, text: textOf(id) }));
const joined = (pieces) => pieces.map((piece) => piece.text).join('');

function changed(pieces, steps, newText) {
  const now = [...pieces];
  for (const [step, { kind, at, to, count }] of steps.entries()) {
    const taken = now.splice(at, kind === 'insert' ? 0 : count);
    if (kind === 'move') now.splice(to, 0, ...taken);
    else if (kind !== 'delete') now.splice(at, 0, { id: null, text: newText(step) });
  }
  return now;
}

/** Where the pieces from `start` up to `end` still stand together; -1 when they do not. */
const survivingAt = (pieces, [start, end]) =>
  pieces.findIndex((_, at) => Array.from({ length: end - start }).every((_, n) => pieces[at + n]?.id === start + n));

const asLines = (_pieces, start, end) => lines(start + 1, end);
const asCharacters = (pieces, ...bounds) =>
  characters(...bounds.map((end) => [...joined(pieces.slice(0, end))].length));
const placeOf = (followed) => followed.span ?? followed.state;

function expectedPlaces(after, spanOf) {
  return ranges.map((range) => {
    const at = survivingAt(after, range);
    return at === -1 ? 'stale' : spanOf(after, at, at + range[1] - range[0]);
  });
}

/** Cases run together, so that their diffs share a process. */
const forSamples = (arbitrary, check) => Promise.all(fc.sample(arbitrary, { seed: 7, numRuns: 250 }).map(check));

it.each([
  ['lines', asLines, (name) => `line ${name}\n`],
  ['sentences in long lines', asCharacters, (name) => `<😀 ${name}.>${name % 12 === 11 ? '\n' : ' '}`],
])('among distinct %s, every survivor is found and every edit is stale', (_, spanOf, textOf) =>
  forSamples(changes, async (steps) => {
    const before = piecesOf(textOf);
    const after = changed(before, steps, (step) => textOf(`new ${step}`));
    const spans = ranges.map((range) => spanOf(before, ...range));
    const answers = await followAll(joined(before), joined(after), spans);
    const places = answers.map(placeOf);
    expect(places, JSON.stringify(steps)).toEqual(expectedPlaces(after, spanOf));
  }),
);

it.each([
  ['lines', asLines, '\n'],
  ['sentences of one line', asCharacters, ' '],
])('among repeated %s, no twin stands in for an edited one', (_, spanOf, separator) =>
  forSamples(fc.tuple(fc.uniqueArray(fc.nat(9), { minLength: 1 }), fc.nat(3)), async ([edited, shift]) => {
    const isTwin = (id) => id % 3 === 1;
    const before = piecesOf((id) => (isTwin(id) ? 'twin' : `${id} distinct ${id}`) + separator);
    const ids = edited.map((twin) => twin * 3 + 1);
    const after = before.map((piece) => (ids.includes(piece.id) ? { text: `edit${separator}` } : piece));
    const spans = ids.map((id) => spanOf(before, id, id + 1));
    const answers = await followAll(joined(before), separator.repeat(shift % 3) + joined(after), spans);
    expect(new Set(answers.map(({ state }) => state)), JSON.stringify([edited, shift])).toEqual(new Set(['stale']));
  }),
);

it('among lines that mostly repeat, a unique survivor is never stale and what passes is the same text', () =>
  forSamples(
    fc.tuple(fc.array(fc.nat(3), { minLength: LENGTH, maxLength: LENGTH }), changes),
    async ([texts, steps]) => {
      const before = piecesOf((id) => `${texts[id]}\n`);
      const after = changed(before, steps, (step) => `${step}\n`);
      const spans = ranges.map((range) => asLines(before, ...range));
      const answers = await followAll(joined(before), joined(after), spans);
      for (const [index, range] of ranges.entries()) {
        const excerpt = joined(before.slice(...range));
        const isUnique = joined(before).indexOf(excerpt) === joined(before).lastIndexOf(excerpt);
        const found = placeOf(answers[index]);
        if (isUnique && survivingAt(after, range) !== -1) expect(found).not.toBe('stale');
        if (typeof found === 'object') expect(joined(after.slice(found.start - 1, found.end))).toBe(excerpt);
      }
    },
  ));

it('follows random changes through renames in a repository', async () => {
  const files = fc.sample(fc.tuple(changes, fc.boolean()), { seed: 7, numRuns: 40 }).map(([steps, renamed], file) => {
    const before = piecesOf((id) => `file ${file} line ${id}\n`);
    // Enough is left alone for git to see the rename.
    const rest = numberedLines(`rest_${file}`);
    const after = changed(before, steps, (step) => `new ${step}\n`);
    return { path: `old/${file}.md`, now: renamed ? `new/${file}.txt` : `old/${file}.md`, before, after, rest };
  });
  const repo = repository(Object.fromEntries(files.map((file) => [file.path, joined(file.before) + file.rest])));
  repo.commit({ old: null, ...Object.fromEntries(files.map((file) => [file.now, joined(file.after) + file.rest])) });
  const { from, to, history } = await endsOf(repo);
  const budget = new SearchBudget();
  await Promise.all(
    files.map(async ({ path, now, before, after }) => {
      const spans = ranges.map((range) => asLines(before, ...range));
      const answers = await Promise.all(spans.map((span) => followSpan({ from, path, span }, to, history, budget)));
      expect(answers.map(placeOf)).toEqual(expectedPlaces(after, asLines));
      expect(new Set(answers.map((followed) => followed.cited?.path ?? path))).toEqual(new Set([now]));
    }),
  );
});
