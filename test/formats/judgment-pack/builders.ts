import { compiledPack } from '../../../src/formats/judgment-pack/evaluator/compile.js';
import { evaluate } from '../../../src/formats/judgment-pack/evaluator/evaluate.js';

export const fact = (path, operator, value) => ({ op: 'fact', path, operator, value });
export const all = (...conditions) => ({ op: 'all', conditions });
export const any = (...conditions) => ({ op: 'any', conditions });
export const not = (condition) => ({ op: 'not', condition });
export const present = (evidenceRequirement) => ({ op: 'evidence-present', evidenceRequirement });

export const YES = { op: 'literal', value: true };
export const NO = { op: 'literal', value: false };
export const MAYBE = fact('/never-given', 'equals', 1);

export const rule = (id, when, outcome = 'refund', onUnknown = 'ignore') => ({
  id,
  description: 'A rule.',
  when,
  outcome,
  onUnknown,
});

const exception = (id, when, effect, onUnknown = 'ignore') => ({
  id,
  description: 'An exception.',
  when,
  onUnknown,
  ...effect,
});
export const force = (id, when, outcome, onUnknown?) =>
  exception(id, when, { effect: 'force-outcome', outcome }, onUnknown);
export const suppress = (id, when, targetRule, onUnknown?) =>
  exception(id, when, { effect: 'suppress-rule', targetRule }, onUnknown);
export const escalate = (id, when, onUnknown?) => exception(id, when, { effect: 'escalate' }, onUnknown);

export const requirement = (id, required = false) => ({ id, description: 'A document.', required });
export const source = (id) => ({ id, title: 'Returns policy', locator: { kind: 'path', value: 'policy.md' } });
export const escalation = (...triggers) => ({ triggers, target: { kind: 'queue', name: 'Returns desk' } });
export const queue = (name) => ({ kind: 'queue', name });
export const route = (name, ...triggers) => ({ target: queue(name), ...(triggers.length > 0 && { triggers }) });
export const inSet = (path, valueSet) => ({ op: 'fact', path, operator: 'in', valueSet });
export const valueSet = (id, ...values) => ({ id, entries: values.map((value) => ({ value })) });
export const requiring = (name) => ({ metadata: { requiredExtensions: [name] }, extensions: { [name]: true } });

/** Refunds an order below the limit, and gives credit for any other. */
export const limitRules = (limit = '100') => [
  rule('small', fact('/total', 'less-than', limit), 'refund'),
  rule('large', fact('/total', 'greater-than-or-equal', limit), 'credit'),
];

export const pack = (members = {}) => ({
  specVersion: '0.2.0-draft',
  id: 'https://example.com/packs/returns',
  version: '1.0.0',
  title: 'Returns',
  decision: { intent: 'Settle returns alike.', question: 'How is this return settled?' },
  outcomes: [
    { id: 'refund', label: 'Refund' },
    { id: 'credit', label: 'Store credit' },
  ],
  rules: limitRules(),
  ...members,
});

export const outcome = (outcomeId) => ({ kind: 'outcome', outcomeId, reasons: [], handoff: { state: 'none' } });

export const unresolved = (reasons, triggeredBy?) => ({
  kind: 'unresolved',
  reasons,
  handoff: triggeredBy ? { state: 'requested', triggeredBy } : { state: 'none' },
});

export const decide = (document, request = {}) => evaluate(compiledPack(document), { facts: {}, ...request });

export const row = (id, total, outcomeId, members = {}) => ({
  id,
  facts: { total },
  expectedDisposition: outcome(outcomeId),
  ...members,
});
export const errorRow = (id, expectedErrorClass, members = {}) => ({ id, facts: {}, expectedErrorClass, ...members });

/** Between them they reach all of `pack()`. */
export const COVERING_ROWS = [row('cheap', '20', 'refund'), row('dear', '120', 'credit')];

export const matrix = (cases = COVERING_ROWS, members = {}) => ({ cases, ...members });

export const manifest = (cases = COVERING_ROWS, suiteVersion = 'first') => ({
  suiteVersion,
  cases: cases.map((one) => ({
    pack: 'packs/returns.json',
    supportedExtensions: [],
    origin: 'tests',
    focus: 'A probe.',
    specSection: '§8',
    ...one,
  })),
});
