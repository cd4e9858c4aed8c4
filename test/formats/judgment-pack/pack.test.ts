import { describe, expect, test } from 'vitest';
import { altered, pretty } from '../../support/repository.js';
import { diagnosticOf, diff, errorsOf, rulesOf, validate } from '../../support/run.js';
import {
  all,
  any,
  escalate,
  escalation,
  fact,
  force,
  limitRules,
  not,
  pack,
  present,
  requirement,
  requiring,
  rule,
  source,
  suppress,
  YES,
} from './builders.js';

const FULL = pack({
  applicability: not(present('receipt')),
  evidenceRequirements: [requirement('receipt')],
  sources: [{ ...source('policy'), publishedAt: '2024-02-29' }],
  rules: [
    ...limitRules(),
    {
      ...rule('cited', all(any(YES, not(present('receipt'))))),
      sourceRefs: ['policy'],
      evidenceRequirementRefs: ['receipt'],
    },
  ],
  exceptions: [force('forced', YES, 'credit'), suppress('muted', present('receipt'), 'small'), escalate('raised', YES)],
  fallbackOutcome: 'credit',
  escalation: escalation('unknown'),
  metadata: { createdAt: '2027-01-31t09:00:00.5+01:00' },
  extensions: { 'com.example.notes': { when: present('anything'), outcome: 'anything' } },
});

function withValue(pointer, value) {
  const steps = pointer.split('/').slice(1);
  const last = steps.pop();
  return altered(FULL, (copy) => {
    steps.reduce((holder, step) => holder[step], copy)[last] = value;
  });
}

const placesOf = (result) => result.diagnostics.map(({ rule, pointer }) => `${rule} ${pointer}`);

test('a pack with every kind of member is accepted, and its sources are said to be unchecked', async () => {
  const result = await validate(FULL);
  expect(result.diagnostics).toEqual([]);
  expect(result.documents).toMatchObject([
    { format: 'judgment-pack', status: 'accepted', unchecked: [{ pointer: '/sources' }] },
  ]);
});

describe('one mistake gets one diagnostic, at its place', () => {
  test.each([
    ['/id', 'packs/returns', 'absolute URI'],
    ['/id', 'https://example.com:port/returns', 'absolute URI'],
    ['/id', 'https://a@b@example.com/', 'absolute URI'],
    ['/id', 'https://example.com/two words', 'absolute URI'],
    ['/id', 'https://example.com/100%', 'absolute URI'],
    ['/id', 'https://example.com/[1]', 'absolute URI'],
    ['/id', 'https://[::g]/', 'absolute URI'],
    ['/id', 'urn:a#b#c', 'absolute URI'],
    ['/metadata/createdAt', '2027-01-31T24:59:60+01:00', 'a time'],
    ['/version', '1.02.0', 'three numbers'],
    ['/specVersion', 2, '"0.2.0-draft"'],
    ['/sources/0/publishedAt', '2023-02-29', 'a date'],
    ['/metadata/createdAt', '2027-01-31 09:00:00Z', 'a time'],
    ['/metadata/createdAt', '2027-01-31T09:00:00+0100', 'a time'],
    ['/metadata/createdAt', '2027-01-31T09:00:00', 'a time'],
    ['/outcomes/0/id', 'Refund', 'lower-case id'],
    ['/outcomes', 'refund', 'an array'],
    ['/rules/0/outcome', 'Refund', 'lower-case id'],
    ['/rules/0/when/op', 'fcat', 'Did you mean "fact"?'],
    ['/rules/0/when/operator', 'less-then', 'Did you mean "less-than"?'],
    ['/rules/0/when/value', 100, 'double quotes'],
    ['/rules/0/when/value', '1e2', 'plain decimal'],
    ['/rules/0/when/path', 'total', 'JSON Pointer'],
    ['/rules/0/when/path', '/a~2', 'JSON Pointer'],
    ['/rules/0/priority', 1, 'unknown member'],
    ['/rules/2/when/conditions/0/conditions', [], 'at least 1'],
    ['/rules/2/sourceRefs', ['policy', 'policy'], 'same item'],
    ['/exceptions/0/targetRule', 'small', 'not allowed'],
    ['/exceptions/2/outcome', 'nothing', 'not allowed'],
    ['/extensions/org.judgmentpack.next', 1, 'reserved'],
  ])('%s: %j', async (pointer, value, words) => {
    const result = await validate(withValue(pointer, value));
    expect(placesOf(result)).toEqual([`schema/invalid ${pointer}`]);
    expect(result.diagnostics[0].message).toContain(words);
  });

  test.each([
    ['/fallbackOutcome', 'credti', 'Did you mean "credit"?'],
    ['/rules/0/outcome', 'policy', 'belongs to "sources"'],
    ['/rules/2/sourceRefs/0', 'memo', 'no source'],
    ['/rules/2/evidenceRequirementRefs/0', 'photo', 'no evidence requirement'],
    ['/rules/2/when/conditions/0/conditions/1/condition/evidenceRequirement', 'photo', 'no evidence requirement'],
    ['/applicability/condition/evidenceRequirement', 'constructor', 'no evidence requirement'],
    ['/exceptions/0/outcome', 'swap', 'no outcome'],
    ['/exceptions/1/targetRule', 'forced', 'no rule'],
    ['/exceptions/1/when/evidenceRequirement', 'photo', 'no evidence requirement'],
  ])('%s: %j', async (pointer, value, words) => {
    const result = await validate(withValue(pointer, value));
    expect(placesOf(result)).toEqual([`reference/undeclared ${pointer}`]);
    expect(result.diagnostics[0].message).toContain(words);
  });

  test.each(['rules', 'exceptions', 'outcomes', 'sources', 'evidenceRequirements'])(
    'a repeated item of %s',
    async (name) => {
      const at = FULL[name].length;
      const result = await validate(withValue(`/${name}/${at}`, FULL[name][0]));
      expect(placesOf(result)).toEqual([`reference/duplicate /${name}/${at}/id`]);
    },
  );

  test('a misspelt collection does not orphan the references into it', async () => {
    const { sources, ...rest } = FULL;
    expect(placesOf(await validate({ ...rest, sorces: sources }))).toEqual(['schema/invalid /sorces']);
  });
});

test('faults of version, shape and reference come in one pass', async () => {
  const result = await validate({ ...FULL, specVersion: '0.1.0-draft', title: '', fallbackOutcome: 'swap' });
  expect(errorsOf(result)).toEqual(['reference/undeclared', 'schema/invalid', 'schema/unsupported-version']);
  expect(diagnosticOf(result, 'schema/unsupported-version').message).toContain('Set "specVersion" to "0.2.0-draft"');
});

test("a later version is not held to this one's schema", async () => {
  expect(errorsOf(await validate({ ...FULL, specVersion: '0.7.0', imports: [] }))).toEqual([
    'schema/unsupported-version',
  ]);
});

test('a repeated member refuses the pack', async () => {
  expect(errorsOf(await validate(pretty(FULL).replace('"title"', '"title": "x", "title"')))).toEqual([
    'json/duplicate-key',
  ]);
});

test.each([
  ['not', not, 1020],
  ['all', all, 510],
])('"%s" may nest as deep as JSON may, and is compared and searched there', async (_, wrap, length) => {
  const deep = (value) => Array.from({ length }).reduce((inner) => wrap(inner), fact('/x', 'equals', value));
  const [base, head] = [1, 2].map((value) => JSON.stringify(pack({ rules: [rule('deep', deep(value))] })));
  expect(rulesOf(await diff(base, head))).toEqual(['pack/decision-changed', 'pack/version-unchanged']);
});

describe('required extensions', () => {
  const name = 'com.example.dual-control';

  test('an unsupported one is a warning, and unchecked', async () => {
    const result = await validate(pack(requiring(name)));
    expect(rulesOf(result, { level: 'warning' })).toEqual(['pack/unsupported-extension']);
    expect(result.documents).toMatchObject([
      { status: 'accepted', unchecked: [{ pointer: '/metadata/requiredExtensions/0' }] },
    ]);
  });

  test('the settings support it, wherever the pack gives its value', async () => {
    const rules = [{ ...rule('only', YES), extensions: { [name]: 1 } }];
    const settings = { '.github/evidence-check.json': { supported_extensions: [name] } };
    const result = await validate(pack({ rules, metadata: { requiredExtensions: [name] } }), settings);
    expect([result.diagnostics, result.counts.unchecked]).toEqual([[], 0]);
  });

  test("a name inside another extension's value does not declare it", async () => {
    const extensions = { 'com.example.other': { extensions: { [name]: 1 } } };
    const result = await validate(pack({ ...requiring(name), extensions }));
    expect(placesOf(result)).toEqual(['reference/undeclared /metadata/requiredExtensions/0']);
  });
});

test.each(['urn:uuid:1-2', 'tag:a@example.com,2027:b', 'file:///a', 'pack:?a', 'https://u:p@[::1]:80/%2F?a=/b#c'])(
  'the id %s is a URI',
  async (id) => expect(errorsOf(await validate(pack({ id })))).toEqual([]),
);
