import { expect, test } from 'vitest';
import { upsertSummaryComment } from '../../src/github/comment.js';
import { hasMovedOn } from '../../src/github/pull-request.js';
import { faults, isWrite, pullRequest } from '../support/github.js';
import { emptyHub } from './harness.js';

const PERSON = { login: 'a-contributor', type: 'User' };
const say = (api, text, name = 'Evidence Check', pullRequest = 1) =>
  upsertSummaryComment(api, pullRequest, name, () => text);
const texts = (hub) => hub.comments.map(({ body }) => body.split('\n').at(-1));

test('the comment is updated in place, on any page, and not when it is the same', async () => {
  const { api, hub } = await emptyHub();
  hub.comments.push(...Array.from({ length: 230 }, (_, id) => ({ id: id + 100, issue: 1, user: PERSON, body: 'Hi' })));
  for (const text of ['First', 'Second', 'Second']) await say(api, text);
  expect(texts(hub).slice(230)).toEqual(['Second']);
  expect(hub.requests.filter(isWrite).map(({ method }) => method)).toEqual(['POST', 'PATCH']);
});

test('each check name and pull request has its own, and no name breaks out of the marker', async () => {
  const { api, hub } = await emptyHub();
  await say(api, 'A', 'Evidence');
  await say(api, 'B', 'Evidence --> 2');
  await say(api, 'C', 'Evidence', 2);
  await say(api, 'D', 'Evidence');
  expect(texts(hub)).toEqual(['D', 'B', 'C']);
  expect(hub.comments[1].body.split('-->')).toHaveLength(2);
});

test.each([
  ['a person who copied the marker', (comment) => ({ ...comment, user: PERSON })],
  ['a deleted account', (comment) => ({ ...comment, user: null })],
  ['a bot that quotes it', (comment) => ({ ...comment, body: `> ${comment.body}` })],
])('a comment by %s is left alone', async (_, alter) => {
  const { api, hub } = await emptyHub();
  await say(api, 'Theirs');
  hub.comments[0] = alter(hub.comments[0]);
  await say(api, 'Ours');
  expect(texts(hub)).toEqual(['Theirs', 'Ours']);
});

test("with a person's token, that person's comment is updated", async () => {
  const { api, hub } = await emptyHub();
  hub.user = PERSON;
  for (const text of ['First', 'Second']) await say(api, text);
  expect(texts(hub)).toEqual(['Second']);
});

test.each(['lose-reply', 'fail-after', 'drop'])('%s makes no second comment', async (fault) => {
  const { api, hub } = await emptyHub(faults(isWrite, fault));
  await say(api, 'Once');
  expect(texts(hub)).toEqual(['Once']);
});

test('a comment that is deleted just before its update is written again', async () => {
  const { api, hub } = await emptyHub();
  await say(api, 'First');
  hub.fault = ({ method }) => {
    if (method === 'PATCH') hub.comments.pop();
  };
  await say(api, 'Second');
  expect(texts(hub)).toEqual(['Second']);
});

test('the marker counts towards the limit', async () => {
  const { api, hub } = await emptyHub();
  await upsertSummaryComment(api, 1, 'Evidence Check', (maxBytes) => 'x'.repeat(maxBytes));
  expect(hub.comments[0].body).toHaveLength(65_535);
});

test('a comment is outdated by another head or target, unless the API is behind', async () => {
  const { api, hub } = await emptyHub();
  pullRequest(hub, 'now').pull_request.updated_at = '2030-01-01T10:00:00Z';
  for (const [seen, expected] of [
    [{ updatedAt: '2030-01-01T09:00:00Z' }, false],
    [{ head: 'older', updatedAt: '2030-01-01T09:00:00Z' }, true],
    [{ head: 'older', before: 'oldest' }, true],
    [{ target: 'release' }, true],
    [{ head: 'newer', updatedAt: '2030-01-01T11:00:00Z' }, false],
    [{ head: 'newer', before: 'now' }, false],
    [{ number: 2, head: 'older' }, false],
  ]) {
    const pull = { number: 1, target: 'main', head: 'now', ...seen };
    expect(await api.withRetries((send) => hasMovedOn(send, pull)), JSON.stringify(seen)).toBe(expected);
  }
});
