import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.js';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { folder, numberedLines, repository } from '../support/repository.js';
import { cli, productFile, report } from '../support/run.js';

const code = numberedLines('fit');
const audit = findingsDocument([finding([codeAnchor('src/fit.py', code, 2, 3)])]);
const FILES = { 'src/fit.py': code, 'audits/a.findings.json': audit };

test('a mistake gets one line that says what was meant, and exit 2', async () => {
  const { dir } = repository(FILES);
  for (const [line, hint] of [
    ['', 'Name a command'],
    ['chekc', 'Did you mean "check"?'],
    ['constructor', 'The commands are check, validate'],
    ['check --bsae main', 'Did you mean --base?'],
    ['check -base main', 'Did you mean --base?'],
    ['check --file=x', 'Did you mean --files?'],
    ['check --base', '--base needs a value'],
    ['check --base --head x', '--base needs a value'],
    ['check --base a --base b', 'given twice'],
    ['check --format jsno', 'Did you mean "json"?'],
    ['check main', 'does not take "main"'],
    ['check --base mian', 'Did you mean "main"?'],
    ['check --repo nowhere', 'There is no folder'],
    ['validate', 'needs FILE'],
    ['validate audit/a.finding.json', `Did you mean "${join('audits', 'a.findings.json')}"?`],
    ['validate a.findings.json', `Did you mean "${join('audits', 'a.findings.json')}"?`],
    ['--verison', 'Did you mean "--version"?'],
    ['--format json check', 'The command comes before "--format"'],
    ['anchor src/fit.py --quote=', 'The quote is empty'],
    ['check --base=', '--base needs a value'],
    ['validate audits', 'is a folder'],
    ['diff audits/a.findings.json b.json', 'There is no file "b.json"'],
    ['check --output src/fit.py/report.txt', 'Cannot write'],
  ]) {
    const { status, stdout, stderr } = await cli(line.split(' ').filter(Boolean), dir);
    expect.soft([status, stdout, stderr.split('\n')], line).toEqual([2, '', [expect.stringContaining(hint), '']]);
  }
});

test.each(Object.entries(COMMANDS))('the help of %s names each flag', async (name, command) => {
  expect((await cli(['--help'], '.')).stdout).toContain(command.summary);
  const { status, stdout } = await cli([name, '--help'], '.');
  expect([status, stdout.match(/(?<=^ {2}--)[\w-]+/gm) ?? []]).toEqual([0, Object.keys(command.options)]);
});

test('validate takes paths from the current folder, and citations from the top', async () => {
  const result = await report(
    ['validate', 'a.findings.json', './a.findings.json'],
    join(repository(FILES).dir, 'audits'),
  );
  expect(result.documents.map(({ path, status }) => [path, status])).toEqual([['audits/a.findings.json', 'accepted']]);
});

test('validate audits a file from outside against this work tree', async () => {
  const outside = join(folder({ 'draft.json': audit }), 'draft.json');
  const repo = repository(FILES);
  expect((await report(['validate', outside], repo.dir)).conclusion).toBe('success');
  repo.write({ 'src/fit.py': 'gone\n' });
  expect((await report(['validate', outside], repo.dir)).conclusion).toBe('failure');
});

test('check audits a plain folder, but finds no revision in it', async () => {
  const dir = folder(FILES);
  expect(await report(['check', '--repo', dir], '.')).toMatchObject({
    mode: 'audit',
    documents: [{ status: 'accepted' }],
  });
  expect((await cli(['check', '--base', 'main'], dir)).status).toBe(2);
});

test.each([
  ['text', /findings\/detected/],
  ['markdown', /^#+ /m],
  ['sarif', /"version": "2\.1\.0"/],
  ['json', /"evidence-check\.report\/1"/],
])('--output writes %s with no colour, and prints nothing', async (format, mark) => {
  const dir = folder(FILES);
  const run = await cli(['check', '--format', format, '--output', 'out/report'], dir, { colour: true });
  const written = readFileSync(join(dir, 'out/report'), 'utf8');
  expect([run.status, run.stdout, written.includes('\u001b')]).toEqual([0, '', false]);
  expect(written).toMatch(mark);
});

test('as a process, it exits by the verdict and prints its version', () => {
  const cwd = folder({ 'a.qa.json': '{' });
  const start = (...args) => spawnSync(process.execPath, [productFile('cli.js'), ...args], { cwd, encoding: 'utf8' });
  expect(start('check')).toMatchObject({ status: 1, stderr: '', stdout: expect.stringContaining('a.qa.json:1:2') });
  expect(start('--version').stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
});

test('a merge in progress is not blamed for what it brings in', async () => {
  const repo = repository(FILES);
  const tip = repo.commit({ 'src/fit.py': code.replace('fit_2 ', 'other ') });
  repo.git('switch', '--quiet', '--create', 'topic', repo.first);
  repo.commit({ 'notes.txt': 'x' });
  repo.git('merge', '--no-commit', 'main');
  expect(await report(['check'], repo.dir)).toMatchObject({ base: tip, conclusion: 'success' });
});

test('an audit for want of a default branch says so', async () => {
  const repo = repository(FILES);
  expect((await report(['check'], repo.dir)).notes).toEqual([]);
  repo.git('branch', '--move', 'trunk');
  expect((await report(['check'], repo.dir)).notes).toEqual([expect.stringContaining('--base')]);
});

test('validate does not judge a file of a repository inside this one', async () => {
  const repo = repository(FILES);
  repo.write({ 'inner/b.findings.json': audit });
  repo.git('init', '--quiet', 'inner');
  const { status, stderr } = await cli(['validate', 'inner/b.findings.json'], repo.dir);
  expect([status, stderr]).toEqual([2, expect.stringContaining('inside that one')]);
});

test('--output never overwrites an operand, and "-" is stdout', async () => {
  const repo = repository(FILES);
  const validate = (output) => cli(['validate', 'audits/a.findings.json', '--output', output], repo.dir);
  expect((await validate('./audits/a.findings.json')).status).toBe(2);
  expect((await validate('-')).stdout).toContain('Passed');
  expect(repo.git('status', '--porcelain')).toBe('');
});
