import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { SearchBudget } from '../../src/citations/budget.js';
import { numberedLines } from '../support/repository.js';
import { characters, follow, followAll, followSpan, lines, rows, told, treeOf } from './support.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function tally(answers) {
  const counts = {};
  for (const { state } of answers) counts[state] = (counts[state] ?? 0) + 1;
  return counts;
}

it('follows 500 excerpts of a file whose halves were swapped', async () => {
  const [top, bottom] = [numberedLines('top', 2000), numberedLines('bottom', 2000)];
  const spans = times(500, (index) => lines(index * 8 + 1, index * 8 + 4));
  const after = bottom + top.replaceAll('1 = ', '1 := ');
  expect(tally(await followAll(top + bottom, after, spans))).toEqual({ moved: 400, stale: 100 });
});

it('follows 500 excerpts of one huge line', async () => {
  const text = times(4000, (index) => `Claim ${String(index).padStart(5, '0')} is true. `).join('');
  const spans = times(500, (index) => characters(index * 8 * 21, index * 8 * 21 + 20));
  const after = `😀 ${text.replaceAll('0 is true', '0 is false')}!`;
  expect(tally(await followAll(text, after, spans))).toEqual({ moved: 400, stale: 100 });
});

it('finds an edit among more identical lines than the budget could compare', async () => {
  const half = 'same\n'.repeat(2000);
  const budget = new SearchBudget({ comparisonsPerCharacter: 0 });
  const followed = await follow(`${half}a\nsame\nb\n${half}`, `${half}a\nother\nb\n${half}`, lines(2002), budget);
  expect(told(followed)).toBe('stale 2002-2002');
});

it('shares one search among excerpts with the same text', async () => {
  const text = (line) => times(2000, (index) => `${index}\n${line}\n`).join('');
  const spans = times(2000, (index) => lines(index * 2 + 2));
  expect(
    tally(
      await followAll(`${text('same')}${'same\n'.repeat(2000)}`, `${text('other')}${'same\n'.repeat(2000)}`, spans),
    ),
  ).toEqual({ stale: 2000 });
});

it('says so when a line repeats an excerpt too often', async () => {
  const spans = times(500, (index) => characters(index * 40 + 1, index * 40 + 9));
  const text = 'ab'.repeat(11_000);
  expect(tally(await followAll(`<${text}>`, `[[${text}]`, spans))['not-searched']).toBeGreaterThan(490);
});

it('gives the right answer or none, wherever the budget ends', async () => {
  const [before, after] = [rows('a b t c 1 2 3 4 5 6 t z'), rows('1 2 3 4 5 6 t z t a b t c')];
  const budgets = times(
    40,
    (comparisonsPerExcerpt) => new SearchBudget({ comparisonsPerExcerpt, comparisonsPerCharacter: 0 }),
  );
  const answers = await Promise.all(budgets.map((budget) => follow(before, after, lines(3), budget)));
  expect([...new Set(answers.map(told))]).toEqual(['not-searched', 'moved 12-12']);
});

it('gives the same answers in whichever order reads end', async () => {
  const paths = times(8, String);
  const filesWith = (text) => Object.fromEntries(paths.map((path) => [path, text(Number(path))]));
  const filler = numberedLines('filler');
  async function answers(delayOf) {
    const from = treeOf(filesWith(() => `t\n${filler}`));
    const to = treeOf(
      filesWith((copies) => filler + 't\n'.repeat(copies * 4)),
      (path) => setTimeout(delayOf(Number(path))),
    );
    const budget = new SearchBudget({ comparisonsPerExcerpt: 30, comparisonsPerCharacter: 0 });
    return Promise.all(paths.map((path) => followSpan({ from, path, span: lines(1) }, to, null, budget)));
  }
  const forwards = await answers((index) => index * 5);
  expect(Object.keys(tally(forwards))).toEqual(['stale', 'ambiguous', 'not-searched']);
  expect(await answers((index) => 40 - index * 5)).toEqual(forwards);
});
