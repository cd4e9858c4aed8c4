import { expect, test } from 'vitest';
import { againstOf, headOf, pullRequestOf } from '../../src/action/event.js';

const [HEAD, BASE, SHA, ZEROS] = ['a', 'b', 'c', '0'].map((digit) => digit.repeat(40));
const PULL = { pull_request: { number: 4, head: { sha: HEAD }, base: { ref: 'main', sha: BASE } } };
const AUDIT = { kind: 'nothing' };
const FROM_BASE = { kind: 'commit', id: BASE };
const TO_MAIN = { kind: 'branch', name: 'main', tipAtEvent: BASE };
const event = (eventName, payload) => ({ eventName, payload, sha: SHA });

test.each([
  ['pull_request', PULL, { id: HEAD }, TO_MAIN, 4],
  ['pull_request_target', PULL, { id: HEAD }, TO_MAIN, 4],
  ['merge_group', { merge_group: { head_sha: HEAD, base_sha: BASE } }, { id: HEAD }, FROM_BASE, undefined],
  [
    'merge_group',
    { merge_group: { head_sha: HEAD, base_sha: BASE, base_ref: 'refs/heads/main' } },
    { id: HEAD },
    TO_MAIN,
    undefined,
  ],
  ['push', { before: BASE, after: HEAD, forced: false }, { id: HEAD }, FROM_BASE, undefined],
  ['push', { before: BASE, after: HEAD, forced: true }, { id: HEAD }, { kind: 'moved-branch', id: BASE }, undefined],
  ['push', { ref: 'refs/tags/v1', before: BASE, after: HEAD }, { id: SHA }, { kind: 'moved-tag', id: BASE }, undefined],
  ['push', { before: ZEROS, after: HEAD }, { id: HEAD }, AUDIT, undefined],
  ['push', { before: BASE, after: ZEROS, forced: false }, null, FROM_BASE, undefined],
  [
    'push',
    { ref: 'refs/tags/v1', before: ZEROS, after: BASE, head_commit: { id: HEAD } },
    { id: HEAD },
    AUDIT,
    undefined,
  ],
  ['schedule', {}, { id: SHA }, AUDIT, undefined],
  ['pull_request_review', PULL, { id: HEAD }, TO_MAIN, 4],
])('%s, case %#', (name, payload, ...expected) => {
  const given = event(name, payload);
  expect([headOf(given), againstOf(given), pullRequestOf(given)?.number]).toEqual(expected);
});

test.each([
  ['v1', 'v1'],
  ['HEAD', HEAD],
  ['HEAD~1', `${HEAD}~1`],
  ['HEADING', 'HEADING'],
])('the input %s replaces what the event says', (input, name) => {
  const given = event('pull_request', PULL);
  expect([headOf(given, input), againstOf(given, input)]).toEqual([{ name }, { kind: 'ref', name }]);
});

test('a base of zeros, as passed on from a first push, is an audit', () => {
  expect(againstOf(event('workflow_dispatch', {}), ZEROS)).toEqual(AUDIT);
});

test.each([
  [headOf, 'pull_request', 'pull_request.head.sha'],
  [againstOf, 'pull_request', 'pull_request.base.ref'],
  [againstOf, 'merge_group', 'merge_group.base_sha'],
  [againstOf, 'push', 'before'],
])('an incomplete event names what it lacks, case %#', (read, name, member) => {
  expect(() => read(event(name, {}))).toThrow(`no usable ${member}`);
});
