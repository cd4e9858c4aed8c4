import fc from 'fast-check';
import {
  all,
  any,
  escalate,
  escalation,
  fact,
  force,
  NO,
  not,
  pack,
  present,
  requirement,
  route,
  rule,
  suppress,
  YES,
} from './builders.js';

const OPERANDS = ['1', '2', '2.0', 'x', true, { n: '1' }, {}, ['2']];
const ORDERINGS = ['less-than', 'less-than-or-equal', 'greater-than', 'greater-than-or-equal'];
const TRIGGERS = ['not-applicable', 'missing-required-evidence', 'unknown', 'conflict', 'no-match'];

const path = fc.constantFrom('/a', '/b', '/a/n', '/a/0');
const operand = fc.constantFrom(...OPERANDS);
const outcomeId = fc.constantFrom('refund', 'credit');
const onUnknown = fc.constantFrom('ignore', 'ignore', 'escalate');
const apply = (build, ...parts) => fc.tuple(...parts).map((values) => build(...values));

const leaf = fc.oneof(
  { weight: 4, arbitrary: apply(fact, path, fc.constantFrom(...ORDERINGS), fc.constantFrom('1', '2', '2.00')) },
  { weight: 4, arbitrary: apply(fact, path, fc.constantFrom('equals', 'not-equals'), operand) },
  { weight: 2, arbitrary: apply(fact, path, fc.constant('in'), fc.array(operand, { minLength: 1, maxLength: 3 })) },
  { weight: 1, arbitrary: fc.constantFrom(YES, NO, present('receipt')) },
);
const around = (inner) => fc.oneof(leaf, apply(not, inner), apply(all, inner, inner), apply(any, inner, inner));
const condition = around(around(leaf));

const numbered = (prefix) => (items) => items.map((item, at) => ({ ...item, id: `${prefix}-${at}` }));
const id = fc.constant('');
const exception = fc.oneof(
  apply(force, id, condition, outcomeId, onUnknown),
  apply(suppress, id, condition, fc.constant('rule-0'), onUnknown),
  apply(escalate, id, condition, onUnknown),
);

const triggers = fc.subarray(TRIGGERS, { minLength: 1 });
function escalationFor(declared) {
  const oneRoute = apply((name, some) => route(name, ...some), fc.constantFrom('Desk', 'Legal'), fc.subarray(declared));
  const routed = fc.array(oneRoute, { minLength: 1, maxLength: 3 }).map((routes) => ({ triggers: declared, routes }));
  return fc.oneof(fc.constant(escalation(...declared)), routed);
}

const MEMBERS = {
  rules: fc
    .array(apply(rule, id, condition, outcomeId, onUnknown), { minLength: 1, maxLength: 4 })
    .map(numbered('rule')),
  exceptions: fc.array(exception, { maxLength: 2 }).map(numbered('exception')),
  applicability: fc.option(leaf, { nil: undefined, freq: 2 }),
  fallbackOutcome: fc.option(outcomeId, { nil: undefined, freq: 2 }),
  escalation: fc.option(triggers.chain(escalationFor), { nil: undefined }),
  evidenceRequirements: fc.boolean().map((required) => [requirement('receipt', required)]),
};

export const anyPack = fc.record({ ...MEMBERS, specVersion: fc.constant('0.6.0') }).map(pack);

/** A pack, and the same with one rule added, one condition joined to a rule's, or one member drawn again. */
export const anyEdit = fc.oneof(
  apply(
    (base, when, to) => [base, { ...base, rules: [...base.rules, rule('added', when, to)] }],
    anyPack,
    condition,
    outcomeId,
  ),
  apply(
    (base, join, more) => [
      base,
      { ...base, rules: base.rules.with(0, { ...base.rules[0], when: join(base.rules[0].when, more) }) },
    ],
    anyPack,
    fc.constantFrom(all, any),
    condition,
  ),
  apply(
    (base, other, member) => [base, { ...base, [member]: other[member] }],
    anyPack,
    anyPack,
    fc.constantFrom(...Object.keys(MEMBERS)),
  ),
);

const comparison = leaf.filter(({ op }) => op === 'fact');

export const manyRules = fc
  .array(apply(rule, id, fc.oneof(comparison, apply(all, comparison, comparison)), outcomeId, onUnknown), {
    minLength: 64,
    maxLength: 70,
  })
  .map(numbered('rule'));

const SCALARS = [undefined, '0', '1', '1.0', '1.5', '2', '2.0', '2.00', '3', 'x', true, 7];
const COMPOSITES = [{ n: '1' }, {}, ['2']];
const NESTED = SCALARS.flatMap((value) => [{ n: value }, { 0: value, n: '1' }, { 0: '2', n: value }]);

/** A small domain, written without the search's own idea of which values matter. */
export const SMALL_DOMAIN = [...SCALARS, ...COMPOSITES, ...NESTED].flatMap((a) =>
  [...SCALARS, ...COMPOSITES].flatMap((b) =>
    ['present', 'absent', 'unknown'].map((receipt) => ({
      facts: JSON.parse(JSON.stringify({ a, b })),
      evidenceAvailability: { receipt },
    })),
  ),
);
