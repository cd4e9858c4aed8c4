import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compiledPack } from '../../../src/formats/judgment-pack/evaluator/compile.js';
import { parsePack } from '../../../src/formats/judgment-pack/pack/parse.js';
import { findFlip } from '../../../src/formats/judgment-pack/search/find-flip.js';
import { diagnosticOf, diff, rulesOf } from '../../support/run.js';
import { anyPack, manyRules, SMALL_DOMAIN } from './arbitraries.js';
import { decide, fact, inSet, pack, requirement, rule, valueSet } from './builders.js';

const ANNOTATIONS = 'org.judgmentpack.annotations';

function parsed(document) {
  const text = JSON.stringify(document);
  const { data, problems } = parsePack({ text, value: JSON.parse(text) });
  expect(problems).toEqual([]);
  return data;
}

/** The same pack with a set for each distinct list, one set that is not used, and annotations. */
function withSets(document) {
  const sets = new Map([['', valueSet('unused', { n: '1' }, 'x')]]);
  const text = JSON.stringify(document, (_, value) => {
    if (value?.operator !== 'in') return value;
    const key = JSON.stringify(value.value);
    if (!sets.has(key)) sets.set(key, valueSet(`set-${sets.size}`, ...value.value));
    return inSet(value.path, sets.get(key).id);
  });
  return { ...JSON.parse(text), valueSets: [...sets.values()], extensions: { [ANNOTATIONS]: { outcome: 'refund' } } };
}

test('a pack with value sets decides as the same pack with them written out, and takes the same work', () => {
  const indexed = manyRules.map((rules) =>
    pack({ specVersion: '0.6.0', rules, evidenceRequirements: [requirement('receipt')] }),
  );
  const inputs = fc.array(fc.tuple(fc.constantFrom(...SMALL_DOMAIN), fc.option(fc.integer({ min: 1, max: 30 }))), {
    minLength: 40,
    maxLength: 40,
  });
  let references = 0;
  fc.assert(
    fc.property(fc.oneof(anyPack, anyPack, indexed), inputs, (document, requests) => {
      const [inline, referring] = [parsed(document), parsed(withSets(document))];
      references += referring.valueSets.length - 1;
      for (const [input, workBudget] of requests) {
        expect(decide(referring, { ...input, workBudget })).toEqual(decide(inline, { ...input, workBudget }));
      }
      expect(compiledPack(referring).fullWork).toBe(compiledPack(inline).fullWork);
      expect(findFlip(compiledPack(inline), compiledPack(referring))).toBe('none');
    }),
    { seed: 5, numRuns: 120 },
  );
  expect(references).toBeGreaterThan(200);
});

const tiers = (entries, members = {}) =>
  pack({
    specVersion: '0.5.0',
    rules: [rule('member', inSet('/tier', 'tiers'))],
    valueSets: [{ id: 'tiers', entries }],
    fallbackOutcome: 'credit',
    ...members,
  });
const [GOLD, SILVER] = [{ value: 'gold' }, { value: 'silver' }];

test('many references to a large set are refused for their work, which is not done', () => {
  const entries = Array.from({ length: 512 }, () => ({ value: Array.from({ length: 1000 }, () => 0) }));
  const rules = Array.from({ length: 5000 }, (_, n) => rule(`r${n}`, inSet('/tier', 'tiers')));
  const tier = [...entries[0].value.slice(1), 1];
  expect(decide(parsed(tiers(entries, { rules })), { facts: { tier } }).class).toBe('resource-exhaustion');
});

describe('a change', () => {
  const compared = (before, after) => diff(before, { ...after, version: '1.1.0' });
  const fieldsIn = ({ documents }) =>
    documents[0].changes.flatMap(({ fields }) => fields).filter(({ field }) => field !== 'version');

  test('of a set alone flips a decision, and points at the set', async () => {
    const result = await compared(tiers([GOLD]), tiers([GOLD, SILVER]));
    expect(fieldsIn(result)).toEqual([{ field: 'values', before: '["gold"]', after: '["gold", "silver"]' }]);
    expect(diagnosticOf(result, 'pack/decision-changed')).toMatchObject({
      pointer: '/valueSets/0',
      message: expect.stringContaining('facts {"tier":"silver"}'),
    });
  });

  test.each([
    ['the order of entries', tiers([SILVER, GOLD]), []],
    ['a repeated entry', tiers([GOLD, SILVER, GOLD]), ['values']],
    ["an entry's description", tiers([GOLD, { ...SILVER, description: 'Second.' }]), ['entries']],
    ['the version of the specification', tiers([GOLD, SILVER], { specVersion: '0.6.0' }), ['specVersion']],
    [
      'a reference to a list',
      tiers([GOLD, SILVER], { rules: [rule('member', fact('/tier', 'in', ['silver', 'gold']))] }),
      ['when'],
    ],
  ])('of %s flips none', async (_, after, fields) => {
    const result = await compared(tiers([GOLD, SILVER]), after);
    expect([fieldsIn(result).map(({ field }) => field), rulesOf(result)]).toEqual([fields, []]);
  });

  test('of an annotation is wording, and shows each character outside ASCII', async () => {
    const labelled = (team) =>
      tiers([GOLD], {
        rules: [{ ...rule('member', inSet('/tier', 'tiers')), extensions: { [ANNOTATIONS]: { team } } }],
      });
    const result = await diff(labelled('pay'), labelled(['p\u0430y', '\\']));
    expect(result.documents[0].changes).toMatchObject([
      { wording_only: true, fields: [{ field: 'annotations', after: { team: ['p\\u{430}y', '\\u{5c}'] } }] },
    ]);
    expect(rulesOf(result)).toEqual(['pack/version-unchanged']);
  });
});
