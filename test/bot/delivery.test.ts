import { expect, test } from 'vitest';
import { parseDelivery } from '../../src/bot/delivery.js';
import { formatExternalId, parseExternalId } from '../../src/github/external-id.js';

const [HEAD, BASE] = ['a'.repeat(40), 'b'.repeat(40)];
const source = { installation: { id: 7 }, repository: { id: 1, name: 'shop', owner: { login: 'acme' } } };
const pull_request = { number: 5, head: { sha: HEAD, repo: null }, base: { ref: 'main' } };
const PULL = { kind: 'pull', number: 5, target: 'main' };
const GROUP = { kind: 'merge-group', base: BASE };
const read = (event, payload) =>
  parseDelivery({ id: 'd-1', event, body: JSON.stringify({ ...source, ...payload }) }, 1);
const again = (event, more) => [event, { action: 'rerequested', [event]: { head_sha: HEAD, app: { id: 1 }, ...more } }];
const listed = (number, id) => ({ number, base: { ref: 'main', repo: { id } } });

const CHECKED = [
  ['pull_request', { action: 'opened', pull_request }, 'head', [PULL]],
  ['pull_request', { action: 'synchronize', pull_request }, 'head', [PULL]],
  ['pull_request', { action: 'reopened', pull_request }, 'reopened', [PULL]],
  ['pull_request', { action: 'edited', changes: { base: {} }, pull_request }, 'retargeted', [PULL]],
  ['merge_group', { action: 'checks_requested', merge_group: { head_sha: HEAD, base_sha: BASE } }, 'head', [GROUP]],
  [...again('check_run', { external_id: 'pull:5:x:main', pull_requests: [] }), 're-run', [PULL]],
  [...again('check_run', { external_id: `merge-group:${BASE}:x` }), 're-run', [GROUP]],
  [...again('check_suite', { pull_requests: [listed(5, 1), listed(9, 2)] }), 're-run', [PULL]],
  [...again('check_suite', { pull_requests: [] }), 're-run', []],
];

test.each(CHECKED)('%s %# is a task', (event, payload, cause, subjects) => {
  const repository = { id: 1, owner: 'acme', name: 'shop' };
  expect(read(event, payload).task).toEqual({
    delivery: 'd-1',
    cause,
    installation: 7,
    repository,
    head: HEAD,
    subjects,
  });
});

const sender = { login: 'maintainer' };
const comment = { id: 3, body: '/evidence accept limit\nThanks.', created_at: 'noon', user: { login: 'another' } };
const COMMENT = { action: 'created', sender, comment, issue: { number: 5, pull_request: {} } };
const check_run = { id: 4, head_sha: HEAD, app: { id: 1 }, external_id: 'pull:5:x:main' };
const PRESS = { action: 'requested_action', sender, check_run, requested_action: { identifier: 'accept-all' } };

test.each([
  ['issue_comment', COMMENT, 'accept limit', { comment: 3, createdAt: 'noon' }],
  ['check_run', PRESS, 'accept --all', { checkRun: 4, head: HEAD, externalId: 'pull:5:x:main' }],
])('%s is a decision by its sender', (event, payload, line, from) => {
  expect(read(event, payload).task.decision).toEqual({ pullRequest: 5, sender: 'maintainer', line, source: from });
});

test.each([
  ['issue_comment', { ...COMMENT, action: 'edited' }],
  ['issue_comment', { ...COMMENT, issue: { number: 5 } }],
  ['issue_comment', { ...COMMENT, comment: { ...comment, body: 'Fine.' } }],
  ['check_run', { ...PRESS, requested_action: { identifier: 'other' } }],
  ['check_run', { ...PRESS, check_run: { ...check_run, app: { id: 2 } } }],
  ['ping', { zen: 'Keep it simple.' }],
  ['push', { after: HEAD }],
  ['pull_request', { action: 'closed', pull_request }],
  ['pull_request', { action: 'edited', changes: { title: {} }, pull_request }],
  ['pull_request', { action: ['opened'], pull_request }],
  ['merge_group', { action: 'destroyed' }],
  ['check_suite', { action: 'requested', check_suite: { head_sha: HEAD } }],
  ['check_run', { action: 'completed' }],
  again('check_run', { app: { id: 2 }, external_id: 'pull:5:x:main' }),
  again('check_suite', { app: { id: 2 } }),
])('%s %# is ignored', (event, payload) => {
  expect(Object.keys(read(event, payload))).toEqual(['ignored']);
});

test.each([
  [{ pull_request: undefined }, 'lacks the required member "pull_request"'],
  [{ installation: null }, 'installation is null; expected an object'],
  [{ pull_request: { ...pull_request, head: { sha: '--all' } } }, 'pull_request.head.sha'],
  [{ repository: { ...source.repository, name: '..' } }, 'repository.name'],
])('a payload with %j is malformed', (fault, expected) => {
  expect(read('pull_request', { action: 'opened', pull_request, ...fault }).malformed).toContain(expected);
});

test.each(['{', 'null', '[]', '3', 'payload=%7B%7D'])('the body %s is malformed', (body) => {
  expect(parseDelivery({ id: 'd-1', event: 'ping', body }, 1)).toEqual({ malformed: 'The body is not a JSON object.' });
});

test('an external id holds its subject, within 255 characters', () => {
  for (const subject of [{ ...PULL, target: 'release/2.x' }, GROUP, { ...GROUP, target: 'refs/heads/main' }]) {
    expect(parseExternalId(formatExternalId({ subject, requestHash: 'm' }))).toEqual({ subject, requestHash: 'm' });
  }
  const subject = { kind: 'pull', number: 10 ** 14, target: 'x'.repeat(300) };
  expect(formatExternalId({ subject, requestHash: 'm'.repeat(24) }).length).toBeLessThanOrEqual(255);
  expect([null, '', 'job-1', 'pull:x:m:main', 'merge-group:main:m'].map(parseExternalId)).toEqual(Array(5).fill(null));
});
