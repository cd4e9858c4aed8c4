import { expect, test } from 'vitest';
import { currentStatus } from '../../src/bot/pull-request.js';
import { connect } from '../github/harness.js';
import { github, pullRequest } from '../support/github.js';
import { repository } from '../support/repository.js';

const [DAWN, NOON] = ['2027-01-15T06:00:00Z', '2027-01-15T12:00:00Z'];
const subject = { kind: 'pull', number: 1, target: 'main' };
const STANDS = { subject };
const SUPERSEDED = { obsolete: 'superseded' };

test.each([
  ['the same head', { head: 'old' }, { head: 'old' }, STANDS],
  ['a newer head', { head: 'old' }, { head: 'new' }, SUPERSEDED],
  ['a force-push back', { head: 'new', updatedAt: DAWN }, { head: 'old', updated_at: NOON }, SUPERSEDED],
  ['an API that lags', { head: 'old', updatedAt: NOON }, { head: 'new', updated_at: DAWN }, STANDS],
  ['a lag within the second', { head: 'new', updatedAt: NOON }, { head: 'old', updated_at: NOON }, STANDS],
  ['a force-push not yet seen', { head: 'old', before: 'new' }, { head: 'new' }, STANDS],
  ['an API that does not know it', { head: 'old' }, { head: 'new', number: 2 }, STANDS],
  ['a closed one', { head: 'old' }, { head: 'old', state: 'closed' }, { obsolete: 'closed' }],
  ['a reopening not yet seen', { head: 'old', cause: 'reopened' }, { head: 'old', state: 'closed' }, STANDS],
  ['a re-run of an older head', { head: 'old', cause: 're-run' }, { head: 'new' }, STANDS],
  [
    'a re-run after the merge',
    { head: 'old', cause: 're-run' },
    { head: 'old', state: 'closed' },
    { subject: { ...subject, targetAtClose: expect.stringMatching(/^\w{40}$/) } },
  ],
])('%s', async (_, task, { head, ...pull }, expected) => {
  const repo = repository();
  const commits = { old: repo.commit(), new: repo.commit() };
  const hub = await github(repo);
  Object.assign(pullRequest(hub, commits[head]).pull_request, pull);
  const asked = { cause: 'head', ...task, head: commits[task.head], before: commits[task.before] };
  expect(await currentStatus(connect(hub).api, asked, subject)).toMatchObject(expected);
});
