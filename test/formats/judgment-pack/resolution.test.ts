import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compiledPack } from '../../../src/formats/judgment-pack/evaluator/compile.js';
import { evaluate, MAX_COLLECTION_SIZE } from '../../../src/formats/judgment-pack/evaluator/evaluate.js';
import { anyPack, manyRules, SMALL_DOMAIN } from './arbitraries.js';
import {
  all,
  any,
  decide,
  escalate,
  escalation,
  fact,
  force,
  MAYBE,
  NO,
  outcome,
  pack,
  requirement,
  requiring,
  rule,
  suppress,
  unresolved,
  YES,
} from './builders.js';

const refunds = rule('refunds', YES, 'refund');
const credits = rule('credits', YES, 'credit');
const never = rule('never', NO);
const ignored = rule('ignored', MAYBE, 'credit', 'ignore');
const blocking = rule('blocking', MAYBE, 'refund', 'escalate');
const notApplicable = { kind: 'not-applicable', reasons: ['not-applicable'], handoff: { state: 'none' } };

describe('rules and exceptions', () => {
  test.each([
    ['rules that agree', { rules: [refunds, rule('too', YES), ignored] }, outcome('refund')],
    ['rules that disagree', { rules: [refunds, credits], fallbackOutcome: 'credit' }, unresolved(['conflict'])],
    ['no rule and no fallback', { rules: [never, ignored] }, unresolved(['no-match'])],
    [
      'the fallback, past false and ignored rules',
      { rules: [never, ignored], fallbackOutcome: 'refund' },
      outcome('refund'),
    ],
    ['a true rule before the fallback', { rules: [credits], fallbackOutcome: 'refund' }, outcome('credit')],
    ['an unknown that blocks the fallback', { rules: [blocking], fallbackOutcome: 'refund' }, unresolved(['unknown'])],
    ['an unknown beside a conflict', { rules: [refunds, credits, blocking] }, unresolved(['conflict', 'unknown'])],
    [
      'a suppressed rival',
      { rules: [refunds, credits], exceptions: [suppress('e', YES, 'refunds')] },
      outcome('credit'),
    ],
    [
      'a suppressed unknown',
      { rules: [credits, blocking], exceptions: [suppress('e', YES, 'blocking')] },
      outcome('credit'),
    ],
    [
      'two suppressions',
      { rules: [refunds, credits], exceptions: [suppress('e', YES, 'refunds'), suppress('f', YES, 'credits')] },
      unresolved(['no-match']),
    ],
    [
      'an ignored unknown suppression',
      { rules: [refunds], exceptions: [suppress('e', MAYBE, 'refunds')] },
      outcome('refund'),
    ],
    [
      'a forced outcome skips the rules',
      {
        rules: [blocking],
        exceptions: [force('e', YES, 'credit'), force('f', YES, 'credit'), suppress('g', YES, 'blocking')],
      },
      outcome('credit'),
    ],
    [
      'forced outcomes that disagree',
      { rules: [blocking], exceptions: [force('e', YES, 'credit'), force('f', YES, 'refund')] },
      unresolved(['conflict']),
    ],
    [
      'an unknown exception beside a forced outcome',
      { exceptions: [force('e', YES, 'credit'), escalate('f', MAYBE, 'escalate')] },
      unresolved(['unknown']),
    ],
    ['false applicability ends it', { applicability: NO, exceptions: [escalate('e', YES)] }, notApplicable],
    [
      'unknown applicability ends it',
      { applicability: MAYBE, exceptions: [escalate('e', YES)] },
      unresolved(['unknown']),
    ],
  ])('%s', (_, members, expected) => {
    expect(decide(pack(members))).toEqual(expected);
  });
});

describe('required evidence', () => {
  const evidenceRequirements = [requirement('receipt', true), requirement('photo', true), requirement('note')];
  const missing = 'missing-required-evidence';

  test.each([
    ['all there', { receipt: 'present', photo: 'present', note: 'absent' }, [], outcome('refund')],
    ['one unknown', { receipt: 'present' }, [], unresolved(['unknown'])],
    ['absent outweighs unknown', { photo: 'absent' }, [], unresolved([missing])],
    ['a forced outcome does not excuse it', { photo: 'absent' }, [force('e', YES, 'credit')], unresolved([missing])],
    [
      'exceptions keep their reasons',
      { photo: 'absent' },
      [escalate('e', YES), escalate('f', MAYBE, 'escalate'), force('g', YES, 'credit'), force('h', YES, 'refund')],
      unresolved(['conflict', 'exception-escalation', missing, 'unknown'], ['exception-escalation']),
    ],
  ])('%s', (_, evidenceAvailability, exceptions, expected) => {
    expect(decide(pack({ rules: [refunds], evidenceRequirements, exceptions }), { evidenceAvailability })).toEqual(
      expected,
    );
  });
});

describe('handoff', () => {
  const rules = [refunds, credits, blocking];
  const both = ['conflict', 'unknown'];
  const direct = [escalate('e', YES), escalate('f', MAYBE, 'escalate')];
  const directReasons = ['exception-escalation', 'unknown'];

  test.each([
    ['every reason is a trigger', { rules, escalation: escalation('unknown', 'conflict') }, unresolved(both, both)],
    ['one reason is', { rules, escalation: escalation('unknown', 'no-match') }, unresolved(both, ['unknown'])],
    ['none is', { rules, escalation: escalation('no-match') }, unresolved(both)],
    ['an outcome hands nothing off', { rules: [refunds], escalation: escalation('unknown') }, outcome('refund')],
    [
      'a direct request needs no trigger',
      { exceptions: direct, escalation: escalation('conflict') },
      unresolved(directReasons, ['exception-escalation']),
    ],
    [
      'a direct request joins a trigger',
      { exceptions: direct, escalation: escalation('unknown') },
      unresolved(directReasons, directReasons),
    ],
    [
      'out of scope',
      { applicability: NO, escalation: escalation('not-applicable') },
      { ...notApplicable, handoff: { state: 'requested', triggeredBy: ['not-applicable'] } },
    ],
  ])('%s', (_, members, expected) => {
    expect(decide(pack(members))).toEqual(expected);
  });
});

describe('errors', () => {
  const extension = 'com.example.dual-control';
  const guarded = pack({ applicability: NO, evidenceRequirements: [requirement('receipt')], ...requiring(extension) });

  test.each([
    [null],
    [[]],
    ['present'],
    [{ other: 'present' }],
    [{ receipt: true }],
    [{ receipt: 'Present' }],
    [JSON.parse('{"__proto__": "present"}')],
  ])('the evidence %j is malformed, before any other class or result', (evidenceAvailability) => {
    expect(decide(guarded, { evidenceAvailability, workBudget: 1 })).toMatchObject({
      class: 'malformed-input',
      phase: 'preflight',
    });
  });

  test('an unsupported extension comes before exhaustion, and a supported one changes nothing', () => {
    const costly = { ...guarded, applicability: all(NO, NO) };
    expect(decide(costly, { workBudget: 1 })).toMatchObject({
      class: 'unsupported-required-extension',
      phase: 'preflight',
    });
    const supportedExtensions = [extension];
    expect(decide(costly, { workBudget: 1, supportedExtensions })).toMatchObject({
      class: 'resource-exhaustion',
      phase: 'evaluation',
    });
    expect(decide(costly, { supportedExtensions })).toEqual(notApplicable);
  });

  test.each([
    ['applicability, a rule and its condition', { rules: [refunds] }, 3],
    ['every child, needed or not', { rules: [rule('r', all(NO, YES, YES))] }, 6],
    ['each value of a composite operand', { rules: [rule('r', fact('/x', 'in', [1, 2, { a: [1] }]))] }, 6],
    ['no suppressed rule', { rules: [refunds, credits], exceptions: [suppress('e', YES, 'credits')] }, 5],
    ['no rule after missing evidence', { evidenceRequirements: [requirement('receipt', true)] }, 2],
  ])('work counts %s', (_, members, units) => {
    expect(decide(pack(members), { workBudget: units })).toHaveProperty('kind');
    expect(decide(pack(members), { workBudget: units - 1 })).toHaveProperty('class', 'resource-exhaustion');
  });

  test('a list past the limit exhausts, and one at the limit does not', () => {
    const listOf = (length) => pack({ rules: [rule('r', fact('/x', 'in', new Array(length).fill(0)))] });
    expect(decide(listOf(MAX_COLLECTION_SIZE), { facts: { x: 0 } })).toEqual(outcome('refund'));
    expect(decide(listOf(MAX_COLLECTION_SIZE + 1))).toMatchObject({
      class: 'resource-exhaustion',
      phase: 'evaluation',
    });
  });
});

test('optional extensions are inert', () => {
  const extensions = {
    'com.example.override': { priority: 1, outcome: 'credit', when: YES, fallbackOutcome: 'credit' },
  };
  const rules = [refunds, { ...credits, extensions }];
  expect(decide(pack({ rules, extensions }))).toEqual(unresolved(['conflict']));
});

test('no order of rules, exceptions or terms changes a result, under any budget', () => {
  const mirrored = (when) => {
    if (when.op === 'not') return { ...when, condition: mirrored(when.condition) };
    return when.conditions ? { ...when, conditions: when.conditions.map(mirrored).reverse() } : when;
  };
  const shuffled = (items) =>
    fc.shuffledSubarray(
      items.map((item) => ({ ...item, when: mirrored(item.when) })),
      { minLength: items.length },
    );
  const reordered = anyPack.chain((one) =>
    fc
      .tuple(shuffled(one.rules), shuffled(one.exceptions))
      .map(([rules, exceptions]) => [one, { ...one, rules, exceptions }]),
  );
  const inputs = fc.array(fc.tuple(fc.nat(SMALL_DOMAIN.length - 1), fc.integer({ min: 1, max: 60 })), {
    minLength: 10,
  });
  fc.assert(
    fc.property(reordered, inputs, ([one, other], picks) => {
      const requests = picks.map(([at, workBudget]) => ({ ...SMALL_DOMAIN[at], workBudget }));
      expect(requests.map((request) => decide(other, request))).toEqual(
        requests.map((request) => decide(one, request)),
      );
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('the index of a large pack skips no rule that would have counted', () => {
  const summary = (subject, input) => {
    const reached = new Set();
    const result = evaluate(compiledPack(subject), input, reached);
    return JSON.stringify([result, [...reached].map(({ id }) => id).sort()]);
  };
  fc.assert(
    fc.property(manyRules, (rules) => {
      // The index does not look inside an `any`.
      const [indexed, plain] = [
        pack({ rules }),
        pack({ rules: rules.map((one) => ({ ...one, when: any(one.when) })) }),
      ];
      const inputs = SMALL_DOMAIN.filter((_, at) => at % 6 === 0).map(({ facts }) => ({ facts }));
      expect(inputs.find((input) => summary(indexed, input) !== summary(plain, input))).toBeUndefined();
    }),
    { seed: 5, numRuns: 20 },
  );
});
