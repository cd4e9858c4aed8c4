import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareDecimals, decimalBetween, decimalOf } from '../../../src/formats/judgment-pack/evaluator/decimal.js';
import { all, any, decide, fact, MAYBE, NO, not, pack, present, requirement, rule, YES } from './builders.js';

function truthOf(when, facts = {}, evidenceAvailability = {}) {
  const probe = pack({
    rules: [rule('probe', when, 'refund', 'escalate')],
    fallbackOutcome: 'credit',
    evidenceRequirements: [requirement('receipt'), requirement('constructor')],
  });
  const { outcomeId, reasons } = decide(probe, { facts, evidenceAvailability });
  return outcomeId ? outcomeId === 'refund' : reasons.join();
}

describe('three-valued logic', () => {
  test.each([
    ['a true literal', YES, true],
    ['a false literal', NO, false],
    ['not true', not(YES), false],
    ['not false', not(NO), true],
    ['not unknown', not(MAYBE), 'unknown'],
    ['all true', all(YES, YES), true],
    ['all, unknown before false', all(MAYBE, NO), false],
    ['all, true and unknown', all(YES, MAYBE), 'unknown'],
    ['any false', any(NO, NO), false],
    ['any, unknown before true', any(MAYBE, YES), true],
    ['any, false and unknown', any(NO, MAYBE), 'unknown'],
    ['three levels', not(all(YES, any(NO, not(any(MAYBE, YES))))), true],
  ])('%s', (_, when, expected) => {
    expect(truthOf(when)).toBe(expected);
  });

  test.each([
    [{ receipt: 'present' }, true],
    [{ receipt: 'absent' }, false],
    [{ receipt: 'unknown' }, 'unknown'],
    [{}, 'unknown'],
  ])('evidence %j', (evidence, expected) => {
    expect(truthOf(present('receipt'), {}, evidence)).toBe(expected);
  });

  test('a requirement named like an inherited member is unknown until it is given', () => {
    expect(truthOf(present('constructor'))).toBe('unknown');
  });
});

describe('pointers', () => {
  const facts = JSON.parse('{"list": ["x"], "a/b": {"~": "x"}, "": "x", "text": "xy", "__proto__": "x", "nil": null}');

  test.each(['/list/0', '/a~1b/~0', '/', '/__proto__'])('%s resolves', (path) => {
    expect(truthOf(fact(path, 'equals', 'x'), facts)).toBe(true);
  });

  test.each(['/list/00', '/list/1', '/list/-', '/list/length', '/text/0', '/toString', '/nil/x'])(
    '%s is unknown',
    (path) => {
      expect(truthOf(fact(path, 'not-equals', 'x'), facts)).toBe('unknown');
    },
  );

  test('the empty pointer is the whole document', () => {
    expect(truthOf(fact('', 'greater-than', '4'), '5')).toBe(true);
  });
});

describe('equality', () => {
  test.each([
    [null, null, true],
    [null, false, false],
    [0, -0, true],
    [1, '1', false],
    ['1.0', '1.00', false],
    [[], {}, false],
    [[1, [2]], [1, [2]], true],
    [[1, 2], [2, 1], false],
    [{ a: 1, b: { c: null } }, { b: { c: null }, a: 1 }, true],
    [{ a: 1 }, { a: 1, b: null }, false],
    [{ a: null }, { b: null }, false],
  ])('%j and %j', (value, operand, equal) => {
    expect(truthOf(fact('/x', 'equals', operand), { x: value })).toBe(equal);
    expect(truthOf(fact('/x', 'not-equals', operand), { x: value })).toBe(!equal);
    expect(truthOf(fact('/x', 'in', ['else', operand]), { x: value })).toBe(equal);
  });
});

describe('ordering', () => {
  const truths = (value, operand) =>
    ['less-than', 'less-than-or-equal', 'greater-than-or-equal', 'greater-than'].map((operator) =>
      truthOf(fact('/x', operator, operand), { x: value }),
    );
  const huge = '9'.repeat(400);

  test.each([
    ['9.5', '10'],
    ['-10', '-9.5'],
    ['9007199254740992', '9007199254740993'],
    ['0.1', '0.10000000000000000001'],
    [`-0.${'0'.repeat(400)}1`, '0'],
    [huge, `1${'0'.repeat(400)}`],
    [`-${huge}.5`, `-${huge}`],
  ])('pair %# is ordered by exact value', (low, high) => {
    expect(truths(low, high)).toEqual([true, true, false, false]);
    expect(truths(high, low)).toEqual([false, false, true, true]);
  });

  test.each([
    ['100', '100.00'],
    ['-0', '0.0'],
  ])('%s is neither above nor below %s', (value, operand) => {
    expect(truths(value, operand)).toEqual([false, true, true, false]);
  });

  test.each([[5], [true], [null], [['5']], ['05'], ['+5'], ['5.'], ['.5'], ['5e0'], [' 5'], ['5\n'], [''], ['５']])(
    '%j is not ordered',
    (value) => {
      expect(new Set(truths(value, '5'))).toEqual(new Set(['unknown']));
    },
  );

  test('agrees with whole-number arithmetic where doubles cannot tell, and finds a value between', () => {
    const written = (units) => String(units).replace(/\d{3}$/, '.$&');
    const near = fc.tuple(fc.constantFrom(10n ** 25n, -(10n ** 25n)), fc.bigInt(-1500n, 1500n), fc.bigInt(1n, 1500n));
    fc.assert(
      fc.property(near, ([origin, offset, gap]) => {
        const [low, high] = [decimalOf(written(origin + offset)), decimalOf(written(origin + offset + gap))];
        const between = decimalBetween(low, high);
        expect([compareDecimals(high, low), compareDecimals(low, between), compareDecimals(between, high)]).toEqual([
          1, -1, -1,
        ]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
