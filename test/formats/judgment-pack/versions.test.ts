import { describe, expect, test } from 'vitest';
import { times } from '../../support/repository.js';
import { diagnosticOf, errorsOf, validate } from '../../support/run.js';
import {
  decide,
  escalation,
  fact,
  inSet,
  limitRules,
  NO,
  not,
  pack,
  queue,
  route,
  rule,
  valueSet,
  YES,
} from './builders.js';

const VERSIONS = ['0.2.0-draft', '0.3.0', '0.5.0', '0.6.0'];
const ANNOTATIONS = 'org.judgmentpack.annotations';
const EXTENSION = 'com.example.audit';

const current = (members) => pack({ specVersion: '0.6.0', ...members });
const annotated = (annotations) => ({ extensions: { [ANNOTATIONS]: annotations } });
const routed = (...routes) => ({ escalation: { triggers: ['unknown'], routes } });
const withWhen = (when) => ({ rules: [rule('only', when)], valueSets: [valueSet('tiers', 'gold')] });
const withEntry = (entry) => ({ valueSets: [{ id: 'tiers', entries: [{ value: 1, ...entry }] }] });
const isValid = async (document) => errorsOf(await validate(document)).length === 0;

test.each([
  ['nothing new', {}, VERSIONS],
  ['a profile', { profile: 'base' }, VERSIONS.slice(1)],
  ['routes', routed(route('Desk')), VERSIONS.slice(1)],
  ['an empty list of value sets', { valueSets: [] }, VERSIONS.slice(2)],
  ['a reference', withWhen(not(inSet('/tier', 'tiers'))), VERSIONS.slice(2)],
  ['a reference to no set', { rules: [rule('only', inSet('/tier', 'tiers'))] }, []],
  ['annotations', annotated({ team: 'returns' }), VERSIONS.slice(2)],
  ['annotations of a rule', { rules: [{ ...rule('only', YES), ...annotated({ a: ['b'] }) }] }, VERSIONS.slice(2)],
  ['half of a surrogate pair', { title: 'a\ud800' }, ['0.2.0-draft']],
  ['half of a pair in a name', { extensions: { [EXTENSION]: { '\udc00': 1 } } }, ['0.2.0-draft']],
  [
    'lookalikes in an operand',
    { rules: [rule('only', fact('', 'equals', { valueSet: 'x', ...annotated(1) }))] },
    VERSIONS,
  ],
  [
    'a required extension only in an operand',
    {
      metadata: { requiredExtensions: [EXTENSION] },
      rules: [rule('only', fact('', 'equals', { extensions: { [EXTENSION]: 1 } }))],
    },
    ['0.3.0'],
  ],
])('a pack with %s is valid in its versions only', async (_, members, expected) => {
  const valid = await Promise.all(VERSIONS.map((specVersion) => isValid(pack({ specVersion, ...members }))));
  expect(VERSIONS.filter((_, at) => valid[at])).toEqual(expected);
});

test.each([
  [{ specVersion: '0.3.0', valueSets: [] }, 'valueSets needs version "0.5.0" or later.'],
  [{ profile: 'large' }, 'expected "base" or "extended"'],
  [{ escalation: { triggers: ['unknown'] } }, 'lacks the required member "target"'],
  [{ escalation: { ...escalation('unknown'), routes: [route('Desk')] } }, 'target is there beside "routes"'],
  [routed(), 'expected at least 1'],
  [routed(route('Desk', 'conflict')), `is "conflict", which the escalation's own "triggers" lack`],
  [routed(route('Desk', 'unknown', 'unknown')), 'has the same item'],
  [routed({ target: queue('Desk'), triggers: [] }), 'expected at least 1'],
  [withWhen({ ...inSet('/tier', 'tiers'), value: ['gold'] }), 'value is there beside "valueSet"'],
  [withWhen({ ...inSet('/tier', 'tiers'), operator: 'less-than' }), 'operator must be "in"'],
  [withWhen(fact('/tier', 'in')), 'lacks the required member "value"'],
  [withWhen(inSet('/tier', 'tier')), 'declares no value set "tier". Did you mean "tiers"?'],
  [{ valueSets: [valueSet('a', 1), valueSet('a', 2)] }, 'The value set id "a" is already used'],
  [{ valueSets: [valueSet('a')] }, 'expected at least 1'],
  [withEntry({ extensions: { [EXTENSION]: 1 } }), 'unknown member'],
  [withEntry(annotated({})), 'is empty. Add an annotation'],
  [{ decision: { ...pack().decision, ...annotated({ a: 'b' }) } }, 'Annotations go on the pack'],
  [{ ...annotated({ a: 'b' }), metadata: { requiredExtensions: [ANNOTATIONS] } }, 'are never required'],
  [annotated({ Team: 'a' }), 'a lower-case id'],
  [annotated({ a: 1 }), 'expected a string or an array'],
  [annotated({ a: '' }), 'is empty'],
  [annotated({ a: [] }), 'expected at least 1'],
  [annotated({ a: ['b', 'b'] }), 'has the same item'],
  [annotated({ a: ['b\u202ec'] }), 'invisible character'],
  [annotated({ a: 'b\u{e0041}' }), 'invisible character'],
  [annotated({ a: 'b\u3000' }), 'white space'],
])('mistake %# gets one error', async (members, message) => {
  const { diagnostics } = await validate(current(members));
  expect(diagnostics.filter(({ level }) => level === 'error').map((one) => one.message)).toEqual([
    expect.stringContaining(message),
  ]);
});

test.each([
  ['routes', 8, (count) => routed(...times(count, () => route('Desk')))],
  ['sets', 64, (count) => ({ valueSets: times(count, (n) => valueSet(`s${n}`, 1)) })],
  ['entries', 512, (count) => ({ valueSets: [valueSet('s', ...times(count, () => 1))] })],
  ['keys', 16, (count) => annotated(Object.fromEntries(times(count, (n) => [`k${n}`, 'a b'])))],
  ['strings', 16, (count) => withEntry(annotated({ a: times(count, String) }))],
  ['characters of a key', 64, (count) => annotated({ ['k'.repeat(count)]: 'a' })],
  ['code points of a string', 256, (count) => annotated({ a: '𝒳'.repeat(count) })],
  ['code points in a list', 256, (count) => withEntry(annotated({ a: ['𝒳'.repeat(count)] }))],
])('the profile "extended" doubles the number of %s', async (_, most, make) => {
  const sizes = [[most], [most + 1], [2 * most, 'extended'], [2 * most + 1, 'extended']];
  const valid = await Promise.all(sizes.map(([count, profile]) => isValid(current({ ...make(count), profile }))));
  expect(valid).toEqual([true, false, true, false]);
});

describe('a version that is not read', () => {
  const adviceFor = async (document) => diagnosticOf(await validate(document), 'schema/unsupported-version').message;

  test.each([
    pack({ specVersion: '0.10.0' }),
    pack({ specVersion: '0.7.0-draft' }),
    pack({ specVersion: '1.0.0' }),
    { matrixVersion: '10', cases: [] },
    { configVersion: '9', packs: {} },
  ])('is said to be newer, with no advice to go back: %#', async (document) => {
    expect(await adviceFor(document)).toMatch(/\. That version is newer than this release knows\. Upgrade [\w ]+\.$/);
  });

  test.each([
    ['0.4.0', 'Set "specVersion" to "0.5.0"'],
    ['0.4.0-draft', 'Set "specVersion" to "0.5.0"'],
    ['0.6', 'the one that it was written for'],
    ['latest', 'the one that it was written for'],
  ])('%s', async (specVersion, advice) => {
    expect(await adviceFor(pack({ specVersion }))).toContain(advice);
  });
});

test('half of a surrogate pair in the facts is malformed from 0.3.0 on', () => {
  const results = VERSIONS.map((specVersion) =>
    decide(pack({ specVersion, rules: [...limitRules(), rule('never', NO)] }), {
      facts: { total: '1', a: ['\ud800'] },
    }),
  );
  expect(results.map((result) => result.class ?? result.kind)).toEqual([
    'outcome',
    ...times(3, () => 'malformed-input'),
  ]);
});
