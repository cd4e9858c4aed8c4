import { describe, expect, test } from 'vitest';
import { fitBytes } from '../../src/github/limits.js';
import { faults, READ_ONLY } from '../support/github.js';
import { connect, emptyHub } from './harness.js';

const ROUTE = 'GET /repos/{owner}/{repo}';
const any = () => true;
const limited = (headers, status = 403, message = 'Slow down') => [status, { message }, headers];
const NOON = { date: 'Fri, 15 Jan 2027 12:00:00 GMT' };
const spent = (seconds) => ({
  ...NOON,
  'x-ratelimit-remaining': '0',
  'x-ratelimit-reset': String(Date.parse(NOON.date) / 1000 + seconds),
});
const SECONDARY = limited({}, 403, 'You have exceeded a secondary rate limit.');

describe('a request is repeated', () => {
  test.each([
    [
      'after server errors, ever later',
      [
        [500, {}],
        [502, '<html>'],
        [503, {}],
      ],
      [250, 500, 1000],
    ],
    ['after a dropped connection', ['drop'], [250]],
    ['after an answer that was cut short', ['cut-reply'], [250]],
    ['when retry-after says', [limited({ 'retry-after': '7' }), limited({ 'retry-after': '9' }, 429)], [7000, 9000]],
    ['when a 503 says', [limited({ 'retry-after': '3' }, 503)], [3000]],
    ['at the date in retry-after', [limited({ ...NOON, 'retry-after': 'Fri, 15 Jan 2027 12:00:20 GMT' })], [20_000]],
    ["when the hourly limit resets, by GitHub's clock", [limited(spent(40))], [40_000]],
    ['a second after a reset that has passed', [limited(spent(-5))], [1000]],
    ['after a minute, then two, when a limit names no time', [SECONDARY, SECONDARY], [60_000, 120_000]],
  ])('%s', async (_, planned, expected) => {
    const { api, waits } = await emptyHub(faults(any, ...planned));
    expect(await api.request(ROUTE)).toMatchObject({ full_name: 'acme/shop' });
    expect(waits).toEqual(expected);
  });

  test('after it hangs', async () => {
    const { hub } = await emptyHub(faults(any, 'hang'));
    expect(await connect(hub, 1000).api.request(ROUTE)).toMatchObject({ full_name: 'acme/shop' });
  });
});

describe('a request is given up', () => {
  test.each([
    ['at once when it is refused', READ_ONLY, 1, '403 "Resource not accessible by integration"'],
    [
      'with the reasons of a 422',
      [
        422,
        {
          message: 'Validation Failed',
          errors: ['Too long', { message: 'No path' }, { field: 'name', code: 'missing' }],
        },
      ],
      1,
      '422 "Validation Failed; Too long; No path; name missing"',
    ],
    ['after six server errors', [500, { message: 'Oops' }], 6, '500 "Oops"'],
    ['after six short rate limits', limited({ 'retry-after': '1' }), 6, '403 "Slow down"'],
    ['at once when the wait is too long', limited(spent(3600)), 1, 'too long to wait out (60 minutes more)'],
    ['when the waits add up to too long', limited({ 'retry-after': '120' }), 3, 'too long to wait out'],
  ])('%s', async (_, fault, requests, message) => {
    const { api, hub } = await emptyHub(() => fault);
    await expect(api.request(ROUTE)).rejects.toThrow(message);
    expect(hub.requests).toHaveLength(requests);
  });

  test('unsent, once the client is closed', async () => {
    const { api, hub } = await emptyHub();
    api.close();
    await expect(api.request(ROUTE)).rejects.toThrow('stopped');
    expect(hub.requests).toEqual([]);
  });
});

test('a rate limit holds back the requests behind it, and each pins the API version', async () => {
  const { api, hub } = await emptyHub(faults(any, limited({ 'retry-after': '5' })));
  await Promise.all([api.request(ROUTE), api.request(`${ROUTE}/pulls`)]);
  expect(hub.requests.map(({ route }) => route)).toEqual([ROUTE, ROUTE, `${ROUTE}/pulls`]);
  expect(hub.requests[0].headers['x-github-api-version']).toBe('2022-11-28');
});

test.each([
  ['plain', 5, 'plain'],
  ['plainer', 6, 'pla…'],
  ['決済決済', 11, '決済…'],
  ['🧬🧬🧬', 10, '🧬…'],
])('%s in %i bytes is %s', (text, bytes, expected) => {
  expect(fitBytes(text, bytes)).toBe(expected);
});

describe('the stand-in rejects', () => {
  const output = (more) => ({ output: { title: 'Title', summary: 'Summary', ...more } });
  const annotation = { path: 'a', start_line: 1, end_line: 2, annotation_level: 'notice', message: 'Note' };
  test.each([
    ['a misspelt member', { externalId: '1' }],
    ['an unknown conclusion', { conclusion: 'passed' }],
    ['51 annotations', output({ annotations: Array(51).fill(annotation) })],
    ['columns on several lines', output({ annotations: [{ ...annotation, start_column: 1 }] })],
    ['a summary that fits in characters but not in bytes', output({ summary: '決'.repeat(30_000) })],
  ])('%s', async (_, members) => {
    const { api, hub } = await emptyHub();
    const body = { name: 'Check', head_sha: hub.repo.first, ...members };
    await expect(api.request('POST /repos/{owner}/{repo}/check-runs', body)).rejects.toThrow('422');
    expect(hub.invalid.splice(0)).toHaveLength(1);
  });
});
