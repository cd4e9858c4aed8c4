import { expect, test } from 'vitest';
import { folder } from '../../support/repository.js';
import { cli } from '../../support/run.js';
import { escalation, pack, requirement, requiring } from './builders.js';

const EXTENSION = 'com.example.dual-control';
const REFUND = '{"handoff":{"state":"none"},"kind":"outcome","outcomeId":"refund","reasons":[]}\n';
const FILES = {
  'pack.json': pack({ evidenceRequirements: [requirement('receipt')] }),
  'facts.json': { total: '99.99' },
  'evidence.json': {},
};

const evaluate = (files = {}, ...more) =>
  cli(
    ['evaluate', 'pack.json', '--facts', 'facts.json', '--evidence', 'evidence.json', ...more],
    folder({ ...FILES, ...files }),
  );

test('prints the canonical disposition', async () => {
  expect(await evaluate()).toEqual({ status: 0, stdout: REFUND, stderr: '' });
});

test('an unresolved result is no failure, and omitted evidence is unknown', async () => {
  const subject = pack({ evidenceRequirements: [requirement('receipt', true)], escalation: escalation('unknown') });
  expect(
    await cli(['evaluate', 'pack.json', '--facts', 'facts.json'], folder({ ...FILES, 'pack.json': subject })),
  ).toMatchObject({
    status: 0,
    stdout: '{"handoff":{"state":"requested","triggeredBy":["unknown"]},"kind":"unresolved","reasons":["unknown"]}\n',
  });
});

test.each([
  ['a pack that is no JSON', { 'pack.json': '{', 'facts.json': '{' }, 'pack-not-conformant', 'pack.json:1:2'],
  [
    'a dangling reference',
    { 'pack.json': pack({ fallbackOutcome: 'swap' }), 'evidence.json': [] },
    'pack-not-conformant',
    '"swap"',
  ],
  [
    'the earlier draft',
    { 'pack.json': pack({ specVersion: '0.1.0-draft' }) },
    'pack-not-conformant',
    'Set "specVersion"',
  ],
  [
    'facts that are no JSON',
    { 'pack.json': pack(requiring(EXTENSION)), 'facts.json': '' },
    'malformed-input',
    'facts.json',
  ],
  ['a repeated fact', { 'facts.json': '{"a": 1, "a": 1}' }, 'malformed-input', 'twice'],
  ['facts nested too deep', { 'facts.json': '['.repeat(1025) + ']'.repeat(1025) }, 'malformed-input', 'limit'],
  [
    'repeated evidence',
    { 'evidence.json': '{"receipt": "absent", "receipt": "present"}' },
    'malformed-input',
    'evidence.json',
  ],
  ['null for evidence', { 'evidence.json': 'null' }, 'malformed-input', 'expected an object'],
  ['undeclared evidence', { 'evidence.json': { reciept: 'present' } }, 'malformed-input', 'Did you mean "receipt"?'],
  [
    'an unsupported extension',
    { 'pack.json': pack(requiring(EXTENSION)) },
    'unsupported-required-extension',
    EXTENSION,
  ],
])('%s is an error class, with exit 1', async (_, files, errorClass, words) => {
  const { status, stdout, stderr } = await evaluate(files);
  expect([status, JSON.parse(stdout)]).toEqual([1, { error: { class: errorClass, phase: 'preflight' } }]);
  expect(stderr).toContain(words);
});

test('extensions come from the flag, else from the settings', async () => {
  const files = { 'pack.json': pack(requiring(EXTENSION)) };
  const configured = { ...files, '.github/evidence-check.json': { supported_extensions: [EXTENSION] } };
  const flag = (name) => ['--supported-extension', name];
  expect((await evaluate(files, ...flag('com.example.other'), ...flag(EXTENSION))).stdout).toBe(REFUND);
  expect((await evaluate(configured)).stdout).toBe(REFUND);
  expect(await evaluate(configured, ...flag('com.example.other'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--supported-extension'),
  });
});

test('a missing file or flag is exit 2', async () => {
  expect(await evaluate({ 'facts.json': null })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('facts.json'),
  });
  expect(await cli(['evaluate', 'pack.json'], folder(FILES))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--facts'),
  });
});
