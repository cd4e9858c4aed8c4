import { describe, expect, test } from 'vitest';
import { altered, pretty, repository } from '../../support/repository.js';
import { changesOf, diagnosticOf, diff, propose, rulesOf } from '../../support/run.js';
import {
  all,
  any,
  COVERING_ROWS,
  escalate,
  escalation,
  fact,
  force,
  limitRules,
  matrix,
  NO,
  not,
  pack,
  present,
  requirement,
  requiring,
  row,
  rule,
  source,
  YES,
} from './builders.js';

const next = (members) => pack({ version: '1.1.0', ...members });
const changesIn = (result, collection) =>
  result.documents.flatMap(({ changes }) => changes).filter((change) => change.collection === collection);

const RICH = pack({
  evidenceRequirements: [requirement('receipt'), requirement('photo')],
  sources: [source('policy'), source('memo')],
  rules: [
    ...limitRules(),
    {
      ...rule('mixed', all(present('photo'), fact('/kind', 'in', ['a', { x: 1, y: 2 }]))),
      sourceRefs: ['policy', 'memo'],
    },
  ],
  exceptions: [escalate('first', NO), escalate('second', NO)],
  escalation: { ...escalation('unknown', 'conflict'), message: 'Please look.' },
  metadata: { authors: ['Returns team', 'Audit team'] },
});

function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed).reverse();
  if (typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([name, member]) => [name, reversed(member)])
      .reverse(),
  );
}

describe('changes', () => {
  test('no order is content', async () => {
    const result = await diff(RICH, reversed(RICH));
    expect([changesOf(result), rulesOf(result)]).toEqual([[], []]);
  });

  test('items are matched by id, and a condition is shown as an expression', async () => {
    const when = all(
      not(present('photo')),
      any(fact('/a b', 'not-equals', null), fact('/kind', 'in', ['b', 'a'])),
      all(YES),
    );
    const result = await diff(RICH, { ...RICH, rules: [rule('fresh', NO), rule('small', when), RICH.rules[2]] });
    expect(changesOf(result, 'rules')).toEqual(['added fresh', 'changed small', 'removed large']);
    expect(changesIn(result, 'rules').find(({ kind }) => kind === 'changed')).toMatchObject({
      identity: 'id:small',
      matched_by: 'id',
      leads: true,
      fields: [
        {
          field: 'when',
          before: '/total < "100"',
          after: '(/kind in ["a", "b"] or fact("/a b") != null) and all(true) and not (evidence(photo))',
        },
      ],
    });
  });

  test('rewording is set apart, and still wants a new version', async () => {
    const reworded = altered(RICH, (copy) => {
      copy.rules[0].rationale = 'Small sums cost more to argue over.';
      copy.outcomes[0].label = 'Money back';
      copy.escalation.message = 'Look soon.';
    });
    const result = await diff(RICH, reworded);
    expect([result.counts.changes, result.counts.wording_only]).toEqual([0, 3]);
    expect(rulesOf(result)).toEqual(['pack/version-unchanged']);
  });

  test('the other members are the collection "pack", placed at the member that matters most', async () => {
    const head = next({ fallbackOutcome: 'credit' });
    const [change] = changesIn(await diff(pack(), head), 'pack');
    expect(change.fields.map(({ field }) => field)).toEqual(['fallbackOutcome', 'version']);
    expect(pretty(head).split('\n')[change.line - 1]).toContain('fallbackOutcome');
  });

  test('every item of a new pack is added', async () => {
    const result = await propose(repository(), { 'a.pack.json': pack() });
    expect(changesOf(result)).toEqual(['added Returns', 'added credit', 'added large', 'added refund', 'added small']);
    expect(rulesOf(result)).toEqual([]);
  });

  test('an added or removed rule or exception leads, and says what it does', async () => {
    const head = next({ rules: [limitRules()[0]], exceptions: [force('vip', fact('/vip', 'equals', true), 'refund')] });
    const result = await diff(pack(), head);
    expect([...changesIn(result, 'rules'), ...changesIn(result, 'exceptions')]).toMatchObject([
      { kind: 'removed', leads: true, note: 'when /total >= "100": credit' },
      { kind: 'added', leads: true, note: 'when /vip == true: force-outcome refund' },
    ]);
  });

  test('a change far into a long condition is shown', async () => {
    const customers = Array.from({ length: 1000 }, (_, at) => `customer-${at}`);
    const listing = (names) => pack({ rules: [rule('listed', fact('/customer', 'in', names))] });
    const [{ fields }] = changesIn(await diff(listing(customers), listing([...customers, 'newcomer'])), 'rules');
    expect(fields[0].before).toMatch(/^….*"customer-999"\]$/);
    expect(fields[0].after).toMatch(/^….*"customer-999", "newcomer"\]$/);
  });

  test('numbers that one double stands for are told apart', async () => {
    const holding = (number) =>
      pretty(pack({ rules: [rule('only', fact('/n', 'equals', 0))], extensions: { 'com.example.n': 0 } })).replaceAll(
        /: 0\b/g,
        `: ${number}`,
      );
    const result = await diff(holding('9007199254740993'), holding('9007199254740992'));
    expect(changesIn(result, 'rules')[0].fields).toEqual([
      { field: 'when', before: '/n == 9007199254740993', after: '/n == 9007199254740992' },
    ]);
    expect(changesIn(result, 'pack')[0].fields[0].before).toEqual({ 'com.example.n': '9007199254740993' });
    expect(diagnosticOf(result, 'pack/decision-changed').message).toMatch(/facts \{"n":900719925474099[23]\}/);
  });
});

describe('pack/decision-changed', () => {
  test('gives the input and both dispositions, at the one rule that changed', async () => {
    const rules = limitRules().with(0, rule('small', fact('/total', 'less-than-or-equal', '100')));
    const result = await diff(pack(), next({ rules }));
    expect(diagnosticOf(result, 'pack/decision-changed')).toMatchObject({
      level: 'warning',
      pointer: '/rules/0',
      message: expect.stringContaining(
        'got the outcome "credit" and now gets unresolved (conflict) with no handoff: facts {"total":"100"}.',
      ),
    });
  });

  test('names a committed case when one flips, though its expectation was updated', async () => {
    const repo = repository({ 'a.pack.json': pack(), 'a.matrix.json': matrix() });
    const cases = [...COVERING_ROWS.with(1, row('dear', '120', 'refund')), row('dearer', '500', 'credit')];
    const result = await propose(repo, {
      'a.pack.json': next({ rules: limitRules('150') }),
      'a.matrix.json': matrix(cases),
    });
    expect(rulesOf(result)).toEqual(['pack/decision-changed']);
    expect(result.diagnostics[0].message).toMatch(/Case "dear" of "a.matrix.json" got .*\{"total":"120"\}/);
  });

  test('is not raised, and nothing is unchecked, when the packs provably agree', async () => {
    const rules = [rule('renamed', not(fact('/total', 'greater-than-or-equal', '100.0'))), limitRules()[1]];
    const result = await diff(pack(), next({ rules }));
    expect([rulesOf(result), result.counts.unchecked]).toEqual([[], 0]);
  });

  test('is unchecked when the proof is too long', async () => {
    // Twelve facts cannot all differ over eleven values, which takes exponential work to show.
    const values = Array.from({ length: 11 }, (_, value) => value);
    const paths = Array.from({ length: 12 }, (_, at) => `/f${at}`);
    const clashes = paths.flatMap((path, at) =>
      paths
        .slice(0, at)
        .flatMap((other) => values.map((value) => all(fact(path, 'equals', value), fact(other, 'equals', value)))),
    );
    const impossible = all(not(any(...clashes)), ...paths.map((path) => fact(path, 'in', values)));
    const result = await diff(pack(), next({ rules: [...limitRules(), rule('impossible', impossible)] }));
    expect(rulesOf(result)).toEqual([]);
    expect(result.documents[0].unchecked).toEqual([
      { pointer: '/rules/2', reason: expect.stringContaining('not exhaustive') },
    ]);
  });

  test('is unchecked under an unsupported extension, and searched under a supported one', async () => {
    const name = 'com.example.dual-control';
    const edit = { 'a.pack.json': next({ ...requiring(name), rules: limitRules('150') }) };
    const files = { 'a.pack.json': pack(requiring(name)) };
    const unsupported = await propose(repository(files), edit);
    expect(rulesOf(unsupported)).toEqual(['pack/unsupported-extension']);
    expect(unsupported.documents[0].unchecked[1].reason).toContain('Whether a decision changed is not known');
    const settings = { '.github/evidence-check.json': { supported_extensions: [name] } };
    expect(rulesOf(await propose(repository({ ...files, ...settings }), edit))).toEqual(['pack/decision-changed']);
  });

  test('says when only one version was given some evidence', async () => {
    const head = next({
      evidenceRequirements: [requirement('photo')],
      exceptions: [escalate('shown', present('photo'))],
    });
    expect(diagnosticOf(await diff(pack(), head), 'pack/decision-changed').message).toContain(
      'Only the version that declares "photo"',
    );
  });
});
