import fc from 'fast-check';
import { minimatch } from 'minimatch';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PATTERNS, pathsFound } from '../../src/check/patterns.js';
import { findingsDocument, taxonomy, undecided } from '../support/findings.js';
import { entity, evidencePackage } from '../support/packages.js';
import { repository, symlinkTo } from '../support/repository.js';
import { changesOf, diagnosticOf, diff, propose, report, rulesOf, validate } from '../support/run.js';
import { SETTINGS } from '../support/team.js';

const scan = (...names) =>
  evidencePackage({ entities: names.map((name) => entity(name, name, { external_id: name })) });
const documents = (result) => result.documents.map(({ path, base_path, status }) => [path, base_path, status]);

describe('patterns', () => {
  test.each([
    ['.evidence/a.json', true],
    ['.evidence/deep/a.JSON', true],
    ['api/.evidence/a.json', false],
    ['.hidden/Größe.Evidence.json', true],
    ['jpack.json', true],
    ['a/not-jpack.json', false],
    ['evaluation/manifest.json', true],
    ['runs/sealed-run-record-2.json', true],
    ['a/node_modules/b/x.findings.json', false],
    ['package.json', false],
  ])('by default, %s: %s', async (path, found) => {
    expect(await pathsFound([path], { lists: [DEFAULT_PATTERNS], exclude: [] })).toHaveLength(Number(found));
  });

  test.each([
    [[['./docs\\*.json']], [], 'docs/a.json docs/b.json'],
    [[['{docs,test}/**/a.json']], [], 'docs/a.json test/x/a.json'],
    [[['**/*.json']], ['test', 'docs/b.*'], 'docs/a.json app/[id].json'],
    [[['app/[id].json']], [], 'app/[id].json'],
    [[['docs/*', '!**/b.json']], [], 'docs/a.json'],
    [[['docs/*'], ['!**']], [], 'docs/a.json docs/b.json'],
  ])('%j less %j', async (lists, exclude, found) => {
    const paths = ['docs/a.json', 'docs/b.json', 'test/x/a.json', 'app/[id].json'];
    expect((await pathsFound(paths, { lists, exclude })).join(' ')).toBe(found);
  });

  test.each([
    ['app/[locale]/*.json', 'app/[locale]/a.json'],
    ['app/\\[locale\\]/*.json', 'app/[locale]/a.json'],
    ['app\\[locale]\\*.json', 'app/[locale]/a.json'],
    ['**/[[...slug]]/*', 'app/[[...slug]]/a.json'],
    ['app/[env]/*', 'app/[env]/a.json app/e/a.json'],
    ['app/[a-f]/*', 'app/e/a.json'],
    ['app/*/[Aa].json', 'app/[locale]/a.json app/[[...slug]]/a.json app/[env]/a.json app/e/a.json app/(shop)/a.json'],
    ['app/(shop)/*', 'app/(shop)/a.json'],
    ['*/\\(shop\\)/*', 'app/(shop)/a.json'],
    ['\\{a,b\\}.json', '{a,b}.json'],
  ])('%s selects and excludes %s', async (pattern, expected) => {
    const folders = ['[locale]', '[[...slug]]', '[env]', 'e', '(shop)'];
    const paths = [...folders.map((name) => `app/${name}/a.json`), '{a,b}.json', 'a.json'];
    expect((await pathsFound(paths, { lists: [[pattern]], exclude: [] })).join(' ')).toBe(expected);
    const kept = await pathsFound(paths, { lists: [['**']], exclude: [pattern.replace(/.\*(?:\.json)?$/, '')] });
    expect(paths.filter((path) => !kept.includes(path)).join(' ')).toBe(expected);
  });

  test.each(['Reports [2024]', '[old docs]'])('the folder %s is selected and excluded by its name', async (name) => {
    const paths = [`${name}/a.json`, 'd/a.json'];
    expect(await pathsFound(paths, { lists: [[`${name}/*.json`]], exclude: [] })).toEqual([paths[0]]);
    expect(await pathsFound(paths, { lists: [['**']], exclude: [name] })).toEqual([paths[1]]);
  });

  test.each([
    [{}, {}, []],
    [{ files: ['*.json', '!none', 'doc/*.json'] }, {}, ['No file matches "doc/*.json" in "files".']],
    [{ files: ['*.json', 'docs/*'], exclude: ['docs'] }, {}, ['No file matches "docs/*"']],
    [{ files: ['*.json', 'docs/'] }, {}, ['Write "docs/**/*.json".']],
    [{}, { '.evidence': symlinkTo('docs'), other: symlinkTo('docs') }, ['".evidence" is a symlink']],
    [{ exclude: ['.evidence'] }, { '.evidence': symlinkTo('docs') }, []],
    [{}, { '.evidence/old': symlinkTo('../docs'), '.evidence/a.md': symlinkTo('b.md') }, ['".evidence/old" is a']],
    [{ files: ['*/.evidence/*'] }, { 'a/.evidence': symlinkTo('../docs') }, ['"a/.evidence" is a', 'No file matches']],
  ])('what is not searched is noted: %j %j', async (settings, files, notes) => {
    const repo = repository({ 'a.evidence.json': scan('a'), 'docs/b.json': scan('b'), [SETTINGS]: settings, ...files });
    const expected = notes.map((note) => expect.stringContaining(note));
    expect((await report(['check'], repo.dir)).notes).toEqual(expected);
    expect((await propose(repo, { 'README.md': 'Library' })).notes).toEqual(expected);
  });

  test('no match fails where the settings make it an error', async () => {
    const repo = repository({ '.github/evidence-check.json': { rules: { 'document/none-found': 'error' } } });
    expect((await report(['check'], repo.dir)).conclusion).toBe('failure');
  });

  test('the short cuts select what the glob library does', async () => {
    const joined = (parts) =>
      fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((segments) => segments.join('/'));
    const glob = joined(['**', '*', 'a', 'ab', '*b', 'a*', '*.x', '*b*', '?b', '{a,ab}', '[ab]']);
    const property = fc.asyncProperty(glob, fc.array(joined(['a', 'ab', 'b', 'a.x', '.x'])), async (pattern, paths) => {
      const expected = paths.filter((path) => minimatch(path, pattern, { dot: true }));
      expect(await pathsFound(paths, { lists: [[pattern]], exclude: [] })).toEqual(expected);
    });
    await fc.assert(property, { seed: 3, numRuns: 2000 });
  });

  test('no match passes at any level, with a warning that shows the patterns', async () => {
    const result = await report(['check', '--fail-on', 'warning'], repository({ 'a.txt': 'a' }).dir);
    expect(result.conclusion).toBe('success');
    expect(diagnosticOf(result, 'document/none-found').message).toContain('**/*.findings.json');
  });
});

describe('a file in no known format', () => {
  test.each([
    ['.evidence/notes.json', {}, 'skipped', 'success'],
    ['notes.findings.json', {}, 'refused', 'failure'],
    ['.evidence/was.json', { '.evidence/was.json': scan('a') }, 'refused', 'failure'],
  ])('%s', async (path, base, status, conclusion) => {
    const result = await propose(repository(base), { [path]: { some: 'notes' } });
    expect([result.documents[0].status, result.conclusion, rulesOf(result)]).toEqual([
      status,
      conclusion,
      ['document/unrecognized'],
    ]);
  });

  test.each([
    ['.evidence/notes.json', 'error', ['refused', ['error'], 0]],
    ['.evidence/notes.json', 'warning', ['skipped', ['warning'], 0]],
    ['.evidence/notes.json', 'off', ['skipped', [], 0]],
    ['notes.findings.json', 'warning', ['skipped', ['warning'], 1]],
    ['notes.findings.json', 'off', ['skipped', [], 1]],
  ])('%s, with the rule set to %s', async (path, level, expected) => {
    const repo = repository({ [SETTINGS]: { rules: { 'document/unrecognized': level } } });
    const result = await propose(repo, { [path]: { some: 'notes' } });
    const levels = result.diagnostics.map((one) => one.level);
    expect([result.documents[0].status, levels, result.counts.unchecked]).toEqual(expected);
  });

  test('is refused when it is asked for by name', async () => {
    for (const result of [await validate([]), await diff(scan('a'), {})]) {
      expect([result.documents[0].status, result.conclusion]).toEqual(['refused', 'failure']);
    }
  });

  test('a symlink is refused, not followed', async () => {
    const result = await propose(repository({ 'real.json': scan('a') }), { 'a.evidence.json': symlinkTo('real.json') });
    expect(diagnosticOf(result, 'json/syntax')).toMatchObject({
      blocking: true,
      message: expect.stringContaining('symlink'),
    });
  });
});

test('a document that another names is checked too', async () => {
  const audit = findingsDocument([undecided()], { taxonomy: 'rules/main.json' });
  const repo = repository({ 'a.findings.json': audit, 'rules/main.json': taxonomy() });
  const result = await propose(repo, { 'rules/main.json': taxonomy({ version: 7 }) });
  expect(documents(result)).toEqual([
    ['a.findings.json', 'a.findings.json', 'unverified'],
    ['rules/main.json', 'rules/main.json', 'refused'],
  ]);
  expect(rulesOf(result, { blocking: true })).toEqual(['reference/unusable', 'schema/invalid']);
});

describe("a document's base", () => {
  const many = [...'abcdefghijklmnopqrst'];

  test('is the file that git finds it renamed from', async () => {
    const repo = repository({ 'old/a.evidence.json': scan(...many) });
    const result = await propose(repo, { old: null, 'new/b.evidence.json': scan(...many, 'u') });
    expect(documents(result)).toEqual([['new/b.evidence.json', 'old/a.evidence.json', 'accepted']]);
    expect(changesOf(result)).toEqual(['added u']);
  });

  test.each([
    ['a draft', 'draft.json', {}],
    ['an excluded fixture', 'fixtures/a.evidence.json', { [SETTINGS]: { exclude: ['fixtures'] } }],
  ])('is not %s that was renamed into the patterns', async (_, path, settings) => {
    const broken = { ...scan('a'), relations: [{ type: 'USES', from: 'a', to: 'lost' }] };
    const result = await propose(repository({ ...settings, [path]: broken }), {
      [path]: null,
      'a.evidence.json': broken,
    });
    expect(documents(result)).toEqual([['a.evidence.json', null, 'refused']]);
    expect(rulesOf(result, { blocking: true })).toEqual(['reference/undeclared']);
  });

  test('is the excluded fixture that moved along with its exclusion', async () => {
    const repo = repository({ [SETTINGS]: { exclude: ['old'] }, 'old/a.qa.json': '{,}', 'a.evidence.json': scan('a') });
    const result = await propose(repo, { [SETTINGS]: { exclude: ['new'] }, old: null, 'new/a.qa.json': '{,}' });
    expect([result.conclusion, rulesOf(result, { origin: 'introduced' })]).toEqual(['success', []]);
  });

  test('is deleted when its folder becomes a symlink, and new when that is undone', async () => {
    const repo = repository({ '.evidence/a.json': scan('a'), 'docs/a.json': scan('a') });
    const hidden = await propose(repo, { '.evidence': symlinkTo('docs') });
    expect(documents(hidden)).toEqual([['.evidence/a.json', '.evidence/a.json', 'deleted']]);
    const back = await propose(repo, { '.evidence': null, '.evidence/a.json': scan('a') });
    expect([documents(back), changesOf(back, 'entities')]).toEqual([
      [['.evidence/a.json', null, 'accepted']],
      ['added a'],
    ]);
  });

  test('is deleted when git has come to ignore it', async () => {
    const repo = repository({ 'a.evidence.json': scan('a') });
    repo.git('rm', '--cached', 'a.evidence.json');
    repo.write({ '.gitignore': 'a.*' });
    expect(documents(await report(['check'], repo.dir))).toEqual([['a.evidence.json', 'a.evidence.json', 'deleted']]);
  });

  test('is the one of its format that left its folder', async () => {
    const repo = repository({ 'scans/1.evidence.json': scan('a') });
    const result = await propose(repo, { scans: null, 'scans/2.evidence.json': JSON.stringify(scan('a', 'b')) });
    expect(documents(result)).toEqual([['scans/2.evidence.json', 'scans/1.evidence.json', 'accepted']]);
    expect(changesOf(result)).toEqual(['added b']);
  });

  test('is nothing when two could be', async () => {
    const repo = repository({ '1.evidence.json': scan('a'), '2.evidence.json': scan('b') });
    const result = await propose(repo, {
      '1.evidence.json': null,
      '2.evidence.json': null,
      // Too unlike either to be a rename.
      '3.evidence.json': scan(...'acdefghijklm'),
    });
    expect(result.documents.map((document) => document.status)).toEqual(['deleted', 'deleted', 'accepted']);
    expect(changesOf(result, 'entities')).toContain('added a');
    expect(rulesOf(result, { level: 'warning' })).toEqual(['document/deleted', 'document/deleted']);
  });

  test('gives no changes when it is refused, and says why', async () => {
    const result = await propose(repository({ 'a.evidence.json': '{"a": 1,}' }), { 'a.evidence.json': scan('a') });
    expect([result.conclusion, changesOf(result)]).toEqual(['success', []]);
    expect(diagnosticOf(result, 'document/base-refused').message).toContain('trailing comma');
  });

  test('is said to be gone when another format takes its path', async () => {
    const result = await propose(repository({ '.evidence/a.json': scan('a') }), {
      '.evidence/a.json': findingsDocument([]),
    });
    expect(diagnosticOf(result, 'document/deleted').message).toContain('evidence-package');
  });
});
