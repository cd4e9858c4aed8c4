import { describe, expect, test } from 'vitest';
import { folder, pretty, repository } from '../../support/repository.js';
import { changesOf, diagnosticOf, diff, errorsOf, propose, report, rulesOf } from '../../support/run.js';
import {
  COVERING_ROWS,
  errorRow,
  escalate,
  escalation,
  fact,
  limitRules,
  manifest,
  matrix,
  NO,
  outcome,
  pack,
  requiring,
  row,
  rule,
  suppress,
  unresolved,
  YES,
} from './builders.js';

const MANIFEST = 'evaluation/manifest.json';
const FIXTURE = 'evaluation/packs/returns.json';
const BROKEN = pack({ fallbackOutcome: 'swap' });

const runMatrix = (suite, subject = pack()) =>
  report(['validate', 'a.matrix.json'], folder({ 'a.matrix.json': suite, 'a.pack.json': subject }));
const runManifest = (suite, files = {}) =>
  report(['validate', MANIFEST], folder({ [MANIFEST]: suite, [FIXTURE]: pack(), ...files }));
const expecting = (expectedDisposition, members = {}) => ({ id: 'probe', facts: {}, expectedDisposition, ...members });
const pathsOf = (result) => result.documents.map(({ path }) => path);

describe('running cases', () => {
  test('a matrix runs against its sibling, which is checked too', async () => {
    const result = await runMatrix(matrix());
    expect([pathsOf(result), result.diagnostics, result.counts.unchecked]).toEqual([
      ['a.matrix.json', 'a.pack.json'],
      [],
      0,
    ]);
  });

  test("a mismatch is on the case's line, with expected and actual", async () => {
    const suite = matrix([...COVERING_ROWS, row('wrong', '100', 'refund')]);
    const result = await runMatrix(suite);
    const { line, message, identity } = diagnosticOf(result, 'case/mismatch');
    expect(pretty(suite).split('\n')[line]).toContain('"id": "wrong"');
    expect(message).toContain('expects the outcome "refund", but "a.pack.json" gives the outcome "credit"');
    expect([identity, result.documents[0].status]).toEqual(['id:wrong', 'unverified']);
  });

  test.each([
    ['undeclared evidence', errorRow('e', 'malformed-input', { evidenceAvailability: { Photo: 'present' } }), []],
    [
      'evidence of another type',
      errorRow('e', 'malformed-input', { evidenceAvailability: null, expectedErrorPhase: 'preflight' }),
      [],
    ],
    ['facts that are no object', expecting(unresolved(['no-match']), { facts: null }), []],
    ['a work budget', errorRow('e', 'resource-exhaustion', { workBudget: 1, expectedErrorPhase: 'evaluation' }), []],
    [
      'the wrong phase',
      errorRow('e', 'resource-exhaustion', { workBudget: 1, expectedErrorPhase: 'preflight' }),
      ['case/mismatch'],
    ],
    ['an error that does not come', errorRow('e', 'com.example.timeout'), ['case/mismatch']],
    ['an error that was not expected', row('e', '20', 'refund', { evidenceAvailability: [] }), ['case/mismatch']],
  ])('the evaluator alone judges %s', async (_, one, errors) => {
    expect(errorsOf(await runManifest(manifest([one])))).toEqual(errors);
  });

  test('reasons are sets', async () => {
    const rules = [
      rule('a', YES, 'refund'),
      rule('b', YES, 'credit'),
      rule('c', fact('/x', 'equals', 1), 'credit', 'escalate'),
    ];
    const both = ['unknown', 'conflict'];
    expect(
      errorsOf(
        await runMatrix(matrix([expecting(unresolved(both, both))]), pack({ rules, escalation: escalation(...both) })),
      ),
    ).toEqual([]);
  });

  test("the row's extensions count, and not the settings'", async () => {
    const name = 'com.example.dual-control';
    const suite = matrix([
      row('with', '20', 'refund', { supportedExtensions: [name] }),
      errorRow('without', 'unsupported-required-extension'),
    ]);
    const files = {
      'a.matrix.json': suite,
      'a.pack.json': pack(requiring(name)),
      '.github/evidence-check.json': { supported_extensions: [name] },
    };
    expect(errorsOf(await report(['validate', 'a.matrix.json'], folder(files)))).toEqual([]);
  });

  test('a number is compared exactly, at any length', async () => {
    const subject = pretty(
      pack({ rules: [rule('only', fact('/total', 'in', ['N']))], fallbackOutcome: 'credit' }),
    ).replace('"N"', '1e400');
    const suite = pretty(matrix([row('same', 'N', 'refund'), row('other', 'M', 'credit')]))
      .replace('"N"', '10.0e399')
      .replace('"M"', '2e400');
    expect((await runMatrix(suite, subject)).diagnostics).toEqual([]);
  });

  test.each([
    [{ kind: 'queue', name: 'Returns desk' }, {}, []],
    [{ kind: 'queue', name: 'Other desk' }, {}, ['case/mismatch']],
    [null, {}, ['case/mismatch']],
    [null, row('probe', '20', 'refund'), []],
    [{ kind: 'queue', name: 'Returns desk' }, row('probe', '20', 'refund'), ['case/mismatch']],
  ])('the handoff target %j, row %#', async (expectedHandoffTarget, members, errors) => {
    const one = expecting(unresolved(['no-match'], ['no-match']), { expectedHandoffTarget, ...members });
    const result = await runMatrix(matrix([one], { matrixVersion: '2' }), pack({ escalation: escalation('no-match') }));
    expect(errorsOf(result)).toEqual(errors);
  });

  test('diff runs none, and says so', async () => {
    const result = await diff(matrix(), matrix([row('cheap', '20', 'credit')]));
    expect([changesOf(result), errorsOf(result), result.counts.unchecked]).toEqual([
      ['changed cheap', 'removed dear'],
      [],
      1,
    ]);
  });
});

describe('expectations', () => {
  test.each([
    [outcome('refnud'), 'Did you mean "refund"?'],
    [{ ...unresolved(['no-match']), handoff: { state: 'none', triggeredBy: [] } }, 'Only a requested handoff'],
    [{ ...outcome('refund'), reasons: ['unknown'] }, 'no reasons'],
    [{ ...outcome('refund'), outcomeId: undefined }, 'needs an "outcomeId"'],
    [{ ...unresolved(['unknown']), outcomeId: 'refund' }, 'Only an outcome has an "outcomeId"'],
    [unresolved([]), 'Fill in "reasons"'],
    [unresolved(['unknown', 'unknown']), 'twice'],
    [unresolved(['not-applicable']), 'goes with the kind'],
    [{ ...unresolved(['unknown']), kind: 'not-applicable' }, 'must be ["not-applicable"]'],
    [unresolved(['no-match'], []), 'Fill in "triggeredBy"'],
    [{ ...unresolved(['unknown']), handoff: { state: 'none', triggeredBy: ['unknown'] } }, 'Only a requested handoff'],
    [unresolved(['no-match'], ['unknown']), '"reasons" does not'],
    [unresolved(['no-match'], ['no-match']), 'escalation triggers'],
  ])('%j is illegal, and no mismatch besides', async (disposition, words) => {
    const result = await runMatrix(matrix([expecting(disposition)]), pack({ escalation: escalation('unknown') }));
    expect(errorsOf(result)).toEqual(['case/illegal']);
    expect(diagnosticOf(result, 'case/illegal').message).toContain(words);
  });

  test.each([
    [{ id: 'probe', facts: {} }, 'expects nothing'],
    [{ id: 'probe', facts: {}, expectedDispositon: outcome('refund') }, 'Did you mean "expectedDisposition"?'],
    [expecting(outcome('refund'), { expectedErrorClass: 'malformed-input' }), 'both'],
    [expecting(outcome('refund'), { expectedErrorPhase: 'preflight' }), 'expects no error'],
    [expecting(outcome('refund'), { expectedHandoffTarget: null }), 'Set "matrixVersion" to "2"'],
    [errorRow('probe', 'malformed-input', { expectedHandoffTarget: null }), 'beside an error'],
    [errorRow('probe', 'malformed-inptu'), 'Did you mean "malformed-input"?'],
    [errorRow('probe', 7), 'a string'],
    ['probe', 'an object'],
  ])('the row %j refuses the matrix, and the other rows still run', async (one, words) => {
    const result = await runMatrix(matrix([one, row('wrong', '20', 'credit')]));
    expect([result.documents[0].status, errorsOf(result)]).toEqual(['refused', ['case/mismatch', 'schema/invalid']]);
    expect(diagnosticOf(result, 'schema/invalid').message).toContain(words);
  });

  test.each([
    [matrix([COVERING_ROWS[0], COVERING_ROWS[0]]), 'reference/duplicate'],
    [matrix(COVERING_ROWS, { matrixVersion: '4' }), 'schema/unsupported-version'],
    [matrix(COVERING_ROWS, { title: 'Returns' }), 'schema/invalid'],
    [matrix([], { matrixVersion: '1' }), 'schema/invalid'],
  ])('matrix %# is refused', async (suite, name) => {
    expect(errorsOf(await runMatrix(suite))).toEqual([name]);
  });

  test("only a manifest's rows are held to its schema", async () => {
    expect(errorsOf(await runManifest({ ...manifest(), owner: 'Returns team', status: 7 }))).toEqual([]);
    for (const members of [
      { focus: undefined },
      { pack: '../returns.json' },
      { expectedDisposition: unresolved([]) },
    ]) {
      expect(errorsOf(await runManifest(manifest([row('probe', '20', 'refund', members)])))).toEqual([
        'schema/invalid',
      ]);
    }
  });
});

describe('a pack that cannot be used', () => {
  test('is one error for all of its cases, which are unchecked', async () => {
    const result = await runManifest(manifest(), { [FIXTURE]: null });
    expect(diagnosticOf(result, 'reference/unusable').pointer).toBe('/cases/0/pack');
    expect(result.documents[0].unchecked[0].reason).toContain('2 cases were not run');
  });

  test.each(['a.matrix.json', 'cases.json'])('%s with no pack at all is an error', async (name) => {
    expect(errorsOf(await report(['validate', name], folder({ [name]: matrix() })))).toEqual(['reference/unusable']);
  });

  test.each([
    ['a dangling reference', BROKEN],
    ['no JSON', '{'],
    ['no pack', []],
  ])('is not reported when every row expects it to hold %s', async (_, content) => {
    const suite = manifest([errorRow('broken', 'pack-not-conformant', { evidenceAvailability: 7 })]);
    const result = await runManifest(suite, { [FIXTURE]: content });
    expect([pathsOf(result), result.diagnostics]).toEqual([[MANIFEST], []]);
  });

  test('is reported when another row needs it, or when it is missing', async () => {
    const broken = errorRow('broken', 'pack-not-conformant');
    const needed = await runManifest(manifest([broken, COVERING_ROWS[0]]), { [FIXTURE]: BROKEN });
    expect(errorsOf(needed)).toEqual(['reference/undeclared', 'reference/unusable']);
    expect(errorsOf(await runManifest(manifest([broken]), { [FIXTURE]: null }))).toEqual(['reference/unusable']);
  });

  test('is reported beside a matrix that has no well-formed row', async () => {
    expect(errorsOf(await runMatrix(matrix([{ id: 'probe', facts: {} }]), BROKEN))).toEqual([
      'reference/undeclared',
      'schema/invalid',
    ]);
  });
});

describe('in a pull request', () => {
  test('a case that it broke blocks, and one that failed before does not, wherever that moved', async () => {
    const old = row('old', '5', 'credit');
    const repo = repository({ 'a.pack.json': pack(), 'a.matrix.json': matrix([...COVERING_ROWS, old]) });
    const result = await propose(repo, {
      'a.pack.json': pack({ rules: limitRules('150') }),
      'a.matrix.json': matrix([old, ...COVERING_ROWS]),
    });
    const mismatches = result.diagnostics.filter(({ rule }) => rule === 'case/mismatch');
    expect(Object.fromEntries(mismatches.map(({ identity, origin }) => [identity, origin]))).toEqual({
      'id:old': 'inherited',
      'id:dear': 'introduced',
    });
    expect(changesOf(result, 'cases')).toEqual([]);
  });

  test('renaming a pack and its matrix introduces nothing', async () => {
    const suite = matrix([row('old', '5', 'credit')]);
    const repo = repository({ 'a.pack.json': pack(), 'a.matrix.json': suite });
    const result = await propose(repo, {
      'a.pack.json': null,
      'a.matrix.json': null,
      'b.pack.json': pack(),
      'b.matrix.json': suite,
    });
    expect([rulesOf(result, { origin: 'introduced' }), errorsOf(result)]).toEqual([[], ['case/mismatch']]);
  });

  test('deleting a pack blocks on its matrix', async () => {
    const result = await propose(repository({ 'a.pack.json': pack(), 'a.matrix.json': matrix() }), {
      'a.pack.json': null,
    });
    expect(rulesOf(result, { blocking: true })).toEqual(['reference/unusable']);
  });

  test("a manifest's pack is compared, though no pattern matches it", async () => {
    const repo = repository({ [MANIFEST]: manifest(), [FIXTURE]: pack() });
    const result = await propose(repo, { [FIXTURE]: pack({ rules: limitRules('110') }) });
    expect(rulesOf(result, { path: FIXTURE })).toEqual(['pack/decision-changed', 'pack/version-unchanged']);
  });

  const more = [...COVERING_ROWS, row('third', '1', 'refund')];
  test.each([
    ['a new row', manifest(), manifest(more), ['case/frozen']],
    ['a lost row', manifest(more), manifest(), ['case/frozen']],
    ['a new row in a new version', manifest(), manifest(more, 'second'), []],
    ['reordered rows', manifest(), manifest(COVERING_ROWS.toReversed()), []],
    [
      'reordered reasons',
      manifest([expecting(unresolved(['conflict', 'unknown']))]),
      manifest([expecting(unresolved(['unknown', 'conflict']))]),
      [],
    ],
    ['a new row in a matrix', matrix(), matrix(more), []],
  ])('frozen suites: %s', async (_, before, after, expected) => {
    expect(rulesOf(await diff(before, after))).toEqual(expected);
  });
});

describe('case/uncovered', () => {
  const uncovered = (result) =>
    result.diagnostics
      .filter(({ rule }) => rule === 'case/uncovered')
      .map(({ pointer }) => pointer)
      .sort();

  test('names what never fired: a false or suppressed rule, an exception, an outcome', async () => {
    const rules = [...limitRules(), rule('muted', YES)];
    const subject = pack({ rules, exceptions: [suppress('always', YES, 'muted'), escalate('never', NO)] });
    expect(uncovered(await runMatrix(matrix([COVERING_ROWS[0]]), subject))).toEqual([
      '/exceptions/1',
      '/outcomes/1',
      '/rules/1',
      '/rules/2',
    ]);
  });

  test('counts all suites of a pack together', async () => {
    const project = { configVersion: '1', packs: { returns: { path: FIXTURE, matrix: 'more.json' } } };
    const half = manifest([COVERING_ROWS[0]]);
    expect(uncovered(await runManifest(half))).toHaveLength(2);
    expect(
      uncovered(await runManifest(half, { 'jpack.json': project, 'more.json': matrix([COVERING_ROWS[1]]) })),
    ).toEqual([]);
  });

  test('names a fixture that no suite uses', async () => {
    const spare = { 'evaluation/packs/spare.json': pack() };
    expect(diagnosticOf(await runManifest(manifest(), spare), 'case/uncovered').message).toContain('spare.json');
    const other = manifest(COVERING_ROWS.map((one) => ({ ...one, pack: 'packs/spare.json' })));
    const dir = folder({ [MANIFEST]: manifest(), [FIXTURE]: pack(), ...spare, 'evaluation/other.json': other });
    expect(uncovered(await report(['validate', MANIFEST, 'evaluation/other.json'], dir))).toEqual([]);
  });
});
