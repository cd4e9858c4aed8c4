import { describe, expect, test } from 'vitest';
import { folder } from '../../support/repository.js';
import { changesOf, diagnosticOf, diff, errorsOf, report, rulesOf } from '../../support/run.js';
import {
  decide,
  errorRow,
  escalate,
  escalation,
  fact,
  limitRules,
  MAYBE,
  matrix,
  NO,
  outcome,
  pack,
  queue,
  route,
  row,
  rule,
  YES,
} from './builders.js';

const routed = (routes, members = {}) =>
  pack({ specVersion: '0.3.0', escalation: { triggers: ['conflict', 'unknown'], routes }, ...members });
const NONE = { state: 'none', routes: [] };
const to = (triggeredBy, ...names) => ({ state: 'requested', triggeredBy, routes: names.map(queue) });

const CONFLICT = { rules: [rule('a', YES), rule('b', YES, 'credit')] };
const UNSURE = rule('c', MAYBE, 'refund', 'escalate');
const DIRECT = { exceptions: [escalate('ask', YES)] };

test.each([
  ['an outcome', [route('All')], { rules: [rule('a', YES)] }, NONE],
  ['a reason that is no trigger', [route('All')], { rules: [rule('a', NO)] }, NONE],
  ['a trigger that no route takes', [route('A', 'unknown')], CONFLICT, NONE],
  ['repeats, in order', [route('B'), route('A', 'conflict'), route('B')], CONFLICT, to(['conflict'], 'B', 'A', 'B')],
  ['two reasons', [route('A', 'unknown')], { rules: [...CONFLICT.rules, UNSURE] }, to(['conflict', 'unknown'], 'A')],
  ['an exception and a filter', [route('A', 'unknown')], DIRECT, NONE],
  ['an exception and no filter', [route('A', 'unknown'), route('B')], DIRECT, to(['exception-escalation'], 'B')],
])('the handoff for %s', (_, routes, members, handoff) => {
  expect(decide(routed(routes, members)).handoff).toStrictEqual(handoff);
});

describe('a case', () => {
  const run = (document, suite) =>
    report(['validate', 'a.matrix.json'], folder({ 'a.pack.json': document, 'a.matrix.json': suite }));
  const expecting = (handoff, members = {}) => ({
    id: 'clash',
    facts: {},
    expectedDisposition: { kind: 'unresolved', reasons: ['conflict'], handoff },
    ...members,
  });
  const BOTH = to(['conflict'], 'A', 'B');

  test.each([
    ['the routes', expecting(BOTH), []],
    ['another order', expecting(to(['conflict'], 'B', 'A')), ['case/mismatch']],
    ['no handoff', expecting(NONE), ['case/mismatch']],
    ['one target', expecting(BOTH, { expectedHandoffTarget: null }), ['case/mismatch']],
    ['an unknown route', expecting(to(['conflict'], 'C')), ['case/illegal']],
    ['a request with no route', expecting(to(['conflict'])), ['case/illegal']],
    ['no list of routes', expecting({ state: 'requested', triggeredBy: ['conflict'] }), ['case/illegal']],
  ])('that expects %s', async (_, one, errors) => {
    const result = await run(routed([route('A'), route('B')], CONFLICT), matrix([one], { matrixVersion: '3' }));
    expect(errorsOf(result)).toEqual(errors);
  });

  test('of a pack with no routes cannot expect any', async () => {
    const one = row('cheap', '1', 'refund', { expectedDisposition: { ...outcome('refund'), handoff: NONE } });
    expect(diagnosticOf(await run(pack(), matrix([one])), 'case/illegal').message).toContain('The pack has no routes.');
  });

  const uncheckedIn = ({ documents }) => documents.flatMap(({ unchecked }) => unchecked.map(({ pointer }) => pointer));

  test('may cite calls from version 3 on, which stay unchecked', async () => {
    const one = row('cheap', '1', 'refund', { cites: [{ sessionId: 's', callIndex: 0, signature: 'ab' }] });
    const [old, current] = await Promise.all(
      ['2', '3'].map((matrixVersion) => run(pack(), matrix([one], { matrixVersion }))),
    );
    expect([errorsOf(old), errorsOf(current), uncheckedIn(current)]).toEqual([
      ['schema/invalid'],
      [],
      ['/cases/0/cites'],
    ]);
  });

  test.each([
    ['0.7.0', ['/cases/0']],
    ['0.4.0', []],
  ])('that expects a pack of version %s not to conform leaves %j unchecked', async (specVersion, unchecked) => {
    const result = await run(pack({ specVersion }), matrix([errorRow('broken', 'pack-not-conformant')]));
    expect([errorsOf(result), uncheckedIn(result)]).toEqual([[], unchecked]);
  });
});

describe('a change', () => {
  const flipOf = async (before, after) => diagnosticOf(await diff(before, after), 'pack/decision-changed').message;
  const RULES = { rules: [rule('a', fact('/x', 'equals', 1), 'refund', 'escalate')] };

  test('of the order of routes flips a decision', async () => {
    const routes = [route('A'), route('B')];
    expect(await flipOf(routed(routes, RULES), routed(routes.toReversed(), RULES))).toMatch(
      /routed to the queue "A" and the queue "B" and now gets .* routed to the queue "B" and the queue "A"/,
    );
  });

  test('of the order of routes that are never picked together flips none', async () => {
    const routes = [route('A', 'unknown'), route('B', 'conflict')];
    const result = await diff(routed(routes, RULES), routed(routes.toReversed(), { ...RULES, version: '1.0.1' }));
    expect([changesOf(result), rulesOf(result)]).toEqual([['changed Returns'], []]);
  });

  test("of the order of a route's triggers is none", async () => {
    const result = await diff(routed([route('A', 'unknown', 'conflict')]), routed([route('A', 'conflict', 'unknown')]));
    expect(changesOf(result)).toEqual([]);
  });

  test('to routes shows the empty list only when nothing else differs', async () => {
    const before = pack({ escalation: escalation('conflict', 'unknown'), fallbackOutcome: 'credit' });
    const withRoutes = (rules) => routed([route('A')], { rules, fallbackOutcome: 'credit' });
    expect(await flipOf(before, withRoutes(limitRules()))).toContain('now gets the outcome "credit" and "routes": []');
    expect(await flipOf(before, withRoutes(limitRules('200')))).toContain('"credit" and now gets the outcome "refund"');
  });
});
