import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compiledPack } from '../../../src/formats/judgment-pack/evaluator/compile.js';
import { sameDisposition } from '../../../src/formats/judgment-pack/evaluator/result.js';
import { Budget } from '../../../src/formats/judgment-pack/search/budget.js';
import { ALWAYS, Circuit, not as negated } from '../../../src/formats/judgment-pack/search/circuit.js';
import { findFlip } from '../../../src/formats/judgment-pack/search/find-flip.js';
import { solve } from '../../../src/formats/judgment-pack/search/solver.js';
import { anyEdit, SMALL_DOMAIN } from './arbitraries.js';
import {
  all,
  any,
  decide,
  escalation,
  fact,
  limitRules,
  NO,
  not,
  outcome,
  pack,
  present,
  requirement,
  rule,
  YES,
} from './builders.js';

const search = (base, head, work?) => findFlip(compiledPack(base), compiledPack(head), work);
const withRule = (when) => pack({ rules: [rule('only', when)], fallbackOutcome: 'credit' });

test('finds a flip whenever brute force over a small domain does, and only true ones', () => {
  const seen = { flips: 0, proofs: 0 };
  fc.assert(
    fc.property(anyEdit, ([base, head]) => {
      const found = search(base, head);
      expect(found).not.toBe('undecided');
      if (found === 'none') {
        seen.proofs++;
        expect(
          SMALL_DOMAIN.find((input) => !sameDisposition(decide(base, input), decide(head, input))),
        ).toBeUndefined();
      } else {
        seen.flips++;
        const input = { facts: found.facts, evidenceAvailability: found.evidence };
        expect([decide(base, input), decide(head, input)]).toEqual([found.before, found.after]);
        expect(found.before).not.toEqual(found.after);
      }
    }),
    { seed: 3, numRuns: 250 },
  );
  expect(Math.min(seen.flips, seen.proofs)).toBeGreaterThan(50);
});

describe('the input that is found', () => {
  const over = (limit, path = '/x') => fact(path, 'greater-than', limit);

  test.each([
    ['is the threshold itself', over('5'), fact('/x', 'greater-than-or-equal', '5'), { x: '5' }],
    ['lies between close thresholds', all(over('0.1'), fact('/x', 'less-than', '0.11')), NO, { x: '0.105' }],
    [
      'is another spelling of an operand',
      fact('/x', 'equals', '5'),
      all(not(over('5')), not(fact('/x', 'less-than', '5'))),
      { x: '5.0' },
    ],
    ['is the one new operand', fact('/x', 'in', ['a', 'b']), fact('/x', 'in', ['b', 'c', 'a']), { x: 'c' }],
    ['lacks a fact', any(fact('/x', 'equals', 1), fact('/x', 'not-equals', 1)), YES, {}],
    ['is the other Boolean', fact('/x', 'not-equals', true), NO, { x: false }],
    ['is an array where steps are indexes', fact('/x/0/y', 'equals', 1), NO, { x: [{ y: 1 }] }],
    ['is the whole document', fact('', 'equals', 'x'), NO, 'x'],
    [
      'is a composite operand, seen through a pointer too',
      all(fact('/x', 'in', [{ y: '1' }, { y: '9' }]), over('5', '/x/y')),
      NO,
      { x: { y: '9' } },
    ],
    [
      'holds a member and still differs from an operand',
      all(fact('/x', 'not-equals', { y: 1 }), fact('/x/y', 'equals', 1)),
      NO,
      { x: { y: 1, other: null } },
    ],
    [
      'has an own member called __proto__',
      fact('/__proto__/x', 'equals', 1),
      NO,
      JSON.parse('{"__proto__": {"x": 1}}'),
    ],
  ])('%s', (_, before, after, facts) => {
    expect(JSON.stringify(search(withRule(before), withRule(after)).facts)).toBe(JSON.stringify(facts));
  });

  test('turns one outcome into another where it can, and states nothing that it does not need', () => {
    const evidenceRequirements = [requirement('receipt', true), requirement('photo')];
    const rules = (limit) => [
      ...limitRules(limit),
      rule('vip', all(fact('/vip', 'equals', true), present('photo')), 'refund'),
    ];
    const found = search(
      pack({ rules: rules('100'), evidenceRequirements }),
      pack({ rules: rules('101'), evidenceRequirements }),
    );
    expect(found).toMatchObject({ before: outcome('credit'), after: outcome('refund') });
    expect([Object.keys(found.facts), found.evidence]).toEqual([['total'], { receipt: 'present' }]);
  });

  test('may differ in the handoff alone', () => {
    const { before, after } = search(pack(), pack({ escalation: escalation('no-match') }));
    expect([before.handoff.state, after.handoff.state]).toEqual(['none', 'requested']);
  });

  test('leaves out evidence that one pack would refuse, unless the flip needs it', () => {
    expect(search(pack(), pack({ evidenceRequirements: [requirement('photo', true)] })).evidence).toEqual({});
    const head = pack({
      evidenceRequirements: [requirement('photo')],
      rules: [...limitRules(), rule('shown', present('photo'))],
    });
    expect(search(pack(), head).evidence).toEqual({ photo: 'present' });
  });
});

test.each([
  ['a threshold spelt anew', fact('/x', 'less-than', '5'), not(fact('/x', 'greater-than-or-equal', '5.00'))],
  ['a list spelt out', fact('/x', 'in', [1, [2]]), any(fact('/x', 'equals', [2]), fact('/x', 'equals', 1))],
  ['a member that its holder rules out', all(fact('/x', 'equals', { y: 1 }), fact('/x/y', 'equals', 2)), NO],
  ['a member of a string', all(fact('/x', 'less-than', '5'), fact('/x/y', 'equals', 2)), NO],
])('proves that nothing flips after %s', (_, before, after) => {
  expect(search(withRule(before), withRule(after))).toBe('none');
});

describe('100 rules over 41 facts', () => {
  // Every rule escalates on an unknown, so a flip shows only when the input settles all of the others.
  const rules = Array.from({ length: 100 }, (_, n) => {
    const terms = [
      fact(`/score/s${n % 20}`, 'greater-than', String(10 * (n % 7))),
      fact(`/score/s${(n * 7 + 3) % 20}`, 'less-than', String(50 + n)),
      any(fact(`/flag/f${(n * 3) % 20}`, 'equals', n % 2 === 0), fact('/region', 'in', [`r${n % 5}`, `r${n % 9}`])),
    ];
    return rule(`rule-${n}`, all(...terms), n % 3 === 0 ? 'refund' : 'credit', 'escalate');
  });
  const base = pack({ rules, fallbackOutcome: 'credit' });
  const edited = (edit) => ({
    ...base,
    rules: rules.with(42, { ...rules[42], when: edit(...rules[42].when.conditions) }),
  });
  const moved = edited((first, second, third) => all(first, { ...second, operator: 'less-than-or-equal' }, third));

  test('a flip at one value of one fact is found, whatever the order of the rules', () => {
    const found = search(base, moved);
    expect(found).toMatchObject({
      facts: { score: { s17: '92' } },
      before: outcome('credit'),
      after: outcome('refund'),
    });
    expect(search({ ...base, rules: rules.toReversed() }, { ...moved, rules: moved.rules.toReversed() })).toEqual(
      found,
    );
  });

  test('a rewritten rule is proved to decide alike', () => {
    const distributed = edited((first, second, third) =>
      any(...third.conditions.map((term) => all(first, second, term))),
    );
    expect(search(base, distributed)).toBe('none');
  });

  test('a search that runs out of work claims nothing', () => {
    expect(search(base, moved, 1000)).toBe('undecided');
  });
});

test('the solver agrees with a truth table', () => {
  const SIZE = 9;
  const clause = fc.array(fc.tuple(fc.nat(SIZE - 1), fc.boolean()), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(clause, { minLength: 30, maxLength: 55 }), (clauses) => {
      const budget = new Budget(Infinity);
      const circuit = new Circuit(budget);
      const variables = Array.from({ length: SIZE }, () => circuit.variable());
      for (const terms of clauses) {
        circuit.implies(ALWAYS, circuit.or(terms.map(([at, sign]) => (sign ? variables[at] : negated(variables[at])))));
      }
      const satisfies = (isSet) => clauses.every((terms) => terms.some(([at, sign]) => isSet(at) === sign));
      const model = solve(circuit, ALWAYS, budget);
      const table = Array.from({ length: 2 ** SIZE }, (_, bits) => (at) => ((bits >> at) & 1) === 1);
      expect(model ? satisfies((at) => model(variables[at])) : !table.some(satisfies)).toBe(true);
    }),
    { seed: 4, numRuns: 200 },
  );
});
