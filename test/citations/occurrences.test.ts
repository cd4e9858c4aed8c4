import { expect, it } from 'vitest';
import { CitedFile } from '../../src/citations/cited-file.js';
import { includesName, occurrences } from '../../src/citations/text/occurrences.js';
import { numberedLines } from '../support/repository.js';

it('finds the same places before and after a file is indexed', () => {
  const file = new CitedFile(`${numberedLines('pay', 500)}zurück_𝒳`);
  const words = [
    'pay_1',
    'ay_49',
    'pay_500',
    'pay_501',
    'p',
    'q',
    '9',
    'step',
    '𝒳',
    'zurück_𝒳',
    'xpay_1',
    'pay_77 = step',
  ];
  const expected = words.map((word) => Array.from(file.text.matchAll(new RegExp(word, 'g')), ({ index }) => index));
  for (let round = 0; round < 20; round++) expect(words.map((word) => [...occurrences(file, word)])).toEqual(expected);
});

it('stops looking through all of a file that is asked often', () => {
  const text = numberedLines('pay', 3000);
  let looks = 0;
  const counted = Object.assign(Object(text), {
    indexOf(...args) {
      looks++;
      return text.indexOf(...args);
    },
  });
  const file = { text: counted };
  const words = Array.from({ length: 4000 }, (_, n) => `pay_${n + 1}`);
  expect(words.filter((word) => includesName(file, word))).toEqual(words.slice(0, 3000));
  expect(looks).toBeLessThan(500);
});
