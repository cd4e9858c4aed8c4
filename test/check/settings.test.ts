import { describe, expect, test } from 'vitest';
import { codeAnchor, finding, findingsDocument, hashOf } from '../support/findings.js';
import { numberedLines, repository } from '../support/repository.js';
import { cli, diagnosticOf, errorsOf, propose, report, rulesOf } from '../support/run.js';
import { SETTINGS } from '../support/team.js';

const AUDIT = 'a.findings.json';
const code = numberedLines('fit');
const sound = findingsDocument([finding([codeAnchor('fit.py', code, 2, 3)])]);
const invented = findingsDocument([finding([{ ...codeAnchor('fit.py', code, 2, 3), hash: hashOf('never written') }])]);
const audited = (settings) => repository({ 'fit.py': code, [AUDIT]: sound, [SETTINGS]: settings ?? null });
const edit = { 'fit.py': code.replace('fit_2 ', 'other ') };

describe('levels', () => {
  test.each([
    [{}, 'error', 'failure'],
    [{ fail_on: 'never' }, 'error', 'success'],
    [{ rules: { 'anchor/stale': 'warning' } }, 'warning', 'success'],
    [{ rules: { 'anchor/stale': 'warning' }, fail_on: 'warning' }, 'warning', 'failure'],
    [{ rules: { 'anchor/stale': 'notice' }, fail_on: 'warning' }, 'notice', 'success'],
    [{ rules: { 'anchor/stale': 'off' } }, undefined, 'success'],
  ])('%j', async (settings, level, conclusion) => {
    const result = await propose(audited(settings), edit);
    expect([result.diagnostics.find((one) => one.rule === 'anchor/stale')?.level, result.conclusion]).toEqual([
      level,
      conclusion,
    ]);
  });

  test('a flag overrides the file', async () => {
    const repo = audited({ fail_on: 'never', files: ['nowhere/*'] });
    repo.write(edit);
    expect((await report(['check', '--fail-on', 'error', '--files', '*.findings.json'], repo.dir)).conclusion).toBe(
      'failure',
    );
  });

  test('a shared error cannot be lowered, and the report says so', async () => {
    const result = await propose(audited({ rules: { 'json/syntax': 'off' } }), { [AUDIT]: '{' });
    expect([rulesOf(result, { blocking: true }), result.notes]).toEqual([
      ['json/syntax'],
      [expect.stringContaining('json/syntax')],
    ]);
  });
});

describe('whose settings govern', () => {
  test.each([
    { fail_on: 'never' },
    { exclude: ['**'] },
    { files: ['nowhere/*'] },
    { rules: { 'anchor/stale': 'off' } },
  ])('a change cannot excuse itself with %j', async (settings) => {
    const result = await propose(audited(), { ...edit, [SETTINGS]: settings });
    expect([result.conclusion, result.notes.slice(0, 1)]).toEqual([
      'failure',
      [expect.stringContaining('once merged')],
    ]);
  });

  test("the head's files are added", async () => {
    const result = await propose(audited(), { 'docs/b.json': invented, [SETTINGS]: { files: ['docs/*.json'] } });
    expect([result.documents.map((document) => document.path), errorsOf(result)]).toEqual([
      [AUDIT, 'docs/b.json'],
      ['anchor/fabricated'],
    ]);
  });

  test.each([[{}], [null]])('the default patterns are added when the head goes back to them: %j', async (settings) => {
    const result = await propose(audited({ files: [AUDIT] }), { '.evidence/b.json': invented, [SETTINGS]: settings });
    expect([rulesOf(result, { blocking: true }), result.notes]).toEqual([
      ['anchor/fabricated'],
      [expect.stringContaining('once merged')],
    ]);
  });

  test("the target's tip governs, not the merge base", async () => {
    const repo = audited({ fail_on: 'never' });
    const head = repo.commit(edit);
    repo.git('switch', '--quiet', '--create', 'target', repo.first);
    repo.commit({ [SETTINGS]: {} });
    expect((await report(['check', '--base', 'target', '--head', head], repo.dir)).conclusion).toBe('failure');
  });

  test("the head's govern while there are no documents, but not from an old branch point", async () => {
    const repo = repository({ 'fit.py': code });
    expect((await propose(repo, { [AUDIT]: invented, [SETTINGS]: { fail_on: 'never' } })).conclusion).toBe('success');
    repo.git('switch', '--quiet', '--create', 'target', repo.first);
    repo.commit({ 'b.findings.json': sound });
    expect((await report(['check', '--base', 'target', '--head', 'main'], repo.dir)).conclusion).toBe('failure');
  });
});

describe('roots', () => {
  const rooted = () =>
    repository({ 'api/fit.py': code, [AUDIT]: sound, [SETTINGS]: { roots: { [`./${AUDIT}`]: 'api/' } } });

  test("a document's paths start from its root", async () => {
    const result = await propose(rooted(), { 'api/fit.py': edit['fit.py'] });
    expect(diagnosticOf(result, 'anchor/stale').cited.path).toBe('api/fit.py');
  });

  test('a root that names nothing is pointed out', async () => {
    const renamed = await propose(rooted(), { [AUDIT]: null, 'b.findings.json': sound });
    expect(renamed.notes).toEqual([expect.stringContaining(`"${AUDIT}", but there is no such file`)]);
    const misspelt = await report(['check'], audited({ roots: { [AUDIT]: 'apy' } }).dir);
    expect(misspelt.notes).toEqual([expect.stringContaining('"apy", but there is no such folder')]);
  });

  test('a project may move with its root', async () => {
    const result = await propose(rooted(), {
      api: null,
      'web/fit.py': code,
      [SETTINGS]: { roots: { [AUDIT]: 'web' } },
    });
    expect(errorsOf(result)).toEqual([]);
  });

  test("the target's root wins over a new one", async () => {
    const moved = { 'copy/fit.py': code, 'api/fit.py': edit['fit.py'], [SETTINGS]: { roots: { [AUDIT]: 'copy' } } };
    const result = await propose(rooted(), moved);
    expect(rulesOf(result, { blocking: true })).toEqual(['anchor/stale']);
    expect(result.notes.at(-1)).toContain(`root applies: "api" for "${AUDIT}"`);
  });
});

describe('broken settings', () => {
  const broken = { fail_on: 'warn', rules: { 'anchor/stail': 'off' }, roots: { [AUDIT]: '../up' }, excludes: [] };

  test('block the change that breaks them, with every error', async () => {
    const { diagnostics } = await propose(audited(), { [SETTINGS]: broken });
    expect(diagnostics.filter((one) => one.blocking).map(({ path, line, message }) => [path, line, message])).toEqual([
      [SETTINGS, 2, expect.stringContaining('"warning"')],
      [SETTINGS, 4, expect.stringContaining('Did you mean "anchor/stale"')],
      [SETTINGS, 7, expect.stringContaining('climbs out')],
      [SETTINGS, 9, expect.stringContaining('Did you mean "exclude"')],
    ]);
  });

  test('on the target stop an audit and a change, unless it repairs them', async () => {
    const repo = audited('{\n  // note\n}');
    const stopped = {
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^.*evidence-check\.json:2:3: .*comment.*\n$/),
    };
    expect(await cli(['check'], repo.dir)).toEqual(stopped);
    repo.write({ 'other.txt': 'x' });
    expect(await cli(['check'], repo.dir)).toEqual(stopped);
    repo.write({ [SETTINGS]: Buffer.from('\ufeff{"$schema": "x", "files": null}\r\n', 'utf16le') });
    expect((await report(['check'], repo.dir)).conclusion).toBe('success');
  });
});

test('validate takes the settings for what they are', async () => {
  const result = await report(['validate', SETTINGS], audited({ fail_on: 'warning' }).dir);
  expect([result.diagnostics, result.notes]).toEqual([[], [expect.stringContaining('are valid')]]);
});
