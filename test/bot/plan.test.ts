import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { needsCatchingUp, planCheck } from '../../src/bot/plan.js';

const PULL = { kind: 'pull', number: 5, target: 'main' };
const taskOf = (cause) => ({ delivery: 'new', cause, updatedAt: 'noon' });
/** `askedBy` is a delivery's id, or the catch-up with the time of the pull request's last update. */
const run = (conclusion, { subject: { number, target } = PULL, askedBy = 'old' } = {}) => ({
  status: conclusion === null ? 'in_progress' : 'completed',
  conclusion,
  external_id: `pull:${number}:${createHash('sha256').update(askedBy).digest('hex').slice(0, 24)}:${target}`,
});
const numbered = (runs) => runs.map((one, id) => ({ ...one, id })).reverse();
const toRelease = { subject: { ...PULL, target: 'release' } };
const otherPull = { subject: { ...PULL, number: 6 } };

test.each([
  ['a new head', 'head', [], 'start'],
  ['a head with a verdict', 'head', [run('failure')], 'skip'],
  ['a head whose run was cancelled', 'head', [run('cancelled')], 'start'],
  ["another pull request's verdict", 'head', [run('success', otherPull)], 'start'],
  ['a delivery after the catch-up', 'head', [run('success', { askedBy: 'catch-up noon' })], 'skip'],
  ['the catch-up after a delivery', 'catch-up', [run('success')], 'skip'],
  ['a re-run', 're-run', [run('failure')], 'start'],
  ['a repeated re-run', 're-run', [run('failure', { askedBy: 'new' }), run('failure')], 'skip'],
  ['a reopening', 'reopened', [run('success')], 'start'],
  ['a reopening that the catch-up saw', 'reopened', [run('success', { askedBy: 'catch-up noon' })], 'skip'],
  ['a later reopening', 'reopened', [run('success', { askedBy: 'catch-up dawn' })], 'start'],
  ['a retarget there and back', 'retargeted', [run('success'), run('failure', toRelease)], 'start'],
  ['a run that lost its worker', 'head', [run(null)], 'adopt 0'],
  ['two such runs', 'head', [run(null), run(null)], 'adopt 1, cancel 0'],
  ['such a run for the former target', 'retargeted', [run(null, toRelease)], 'start, cancel 0'],
  ['such a run of another pull request', 'head', [run(null, otherPull)], 'start'],
])('%s', (_, cause, runs, expected) => {
  const { check, cancel } = planCheck(taskOf(cause), PULL, numbered(runs));
  const action = check === null ? 'skip' : check.adopt === null ? 'start' : `adopt ${check.adopt.id}`;
  expect([action, ...cancel.map(({ id }) => `cancel ${id}`)].join(', ')).toBe(expected);
});

test.each([
  ['no run', [], true],
  ['a verdict', [run('failure')], false],
  ['a verdict with no external id', [{ ...run('success'), external_id: null }], false],
  ['a re-run in progress', [run('failure'), run(null)], true],
  ['a verdict for the former target', [run('success', toRelease)], true],
])('catching up with %s', (_, runs, expected) => {
  expect(needsCatchingUp(PULL, numbered(runs))).toBe(expected);
});
