import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { folder, numberedLines, pretty, repository } from '../support/repository.js';
import { cli, productFile, report } from '../support/run.js';
import { opened, stateOf, textOf } from './support.js';

const NAME = process.platform === 'win32' ? 'a b.txt' : 'a "b"\n.txt';
const CODE = numberedLines('fit');
const AUDIT = findingsDocument([finding([codeAnchor('src/fit.py', CODE, 2, 3)])]);

describe('the work tree is read as git would store it', () => {
  test.each([
    ['a clean filter', 'filter=strip', '#output\nkept\n', 'kept\n'],
    ['an encoding', 'text working-tree-encoding=UTF-16LE', Buffer.from('é\n', 'utf16le'), 'é\n'],
    ['ident', 'ident', '$Id: 1234 $\n', '$Id$\n'],
    ['converted line ends', 'text', 'a\r\nb\r\n', 'a\nb\n'],
    ['line ends that git keeps', '-text', 'a\r\nb\r\n', 'a\r\nb\r\n'],
  ])('%s', async (_, attributes, onDisk, stored) => {
    const repo = repository({ '.gitattributes': `*.txt ${attributes}\n` });
    repo.git('config', 'filter.strip.clean', 'sed /^#output/d');
    repo.commit({ 'committed.txt': onDisk });
    repo.git('config', 'core.safecrlf', 'true');
    repo.write({ [NAME]: onDisk });
    const before = stateOf(repo.dir);
    const { workTree } = await opened(repo.dir);
    const read = () => Promise.all([NAME, 'committed.txt'].map((path) => textOf(workTree, path)));
    expect(await read()).toEqual([stored, stored]);
    await workTree.paths();
    expect(await read()).toEqual([stored, stored]);
    expect(stateOf(repo.dir)).toEqual(before);
  });

  test('a file that was committed with CRLF keeps it', async () => {
    const repo = repository({ a: 'a\r\n' });
    repo.git('config', 'core.autocrlf', 'true');
    expect(await textOf((await opened(repo.dir)).workTree, 'a')).toBe('a\r\n');
  });

  test('a filter that is newer than a file applies once the file is saved again', async () => {
    const repo = repository({ a: '#output\nkept\n' });
    repo.git('config', 'filter.strip.clean', 'sed /^#output/d');
    repo.write({ '.gitattributes': 'a filter=strip\n' });
    utimesSync(join(repo.dir, 'a'), 1, 1);
    expect(await textOf((await opened(repo.dir)).workTree, 'a')).toBe('kept\n');
  });

  test('a required filter that fails is named', async () => {
    const repo = repository();
    repo.write({ '.gitattributes': 'a filter=lost\n', a: 'a' });
    repo.git('config', 'filter.lost.required', 'true');
    await expect((await opened(repo.dir)).workTree.read('a')).rejects.toThrow("a: clean filter 'lost' failed");
  });

  test('only a file that git knows to be unmodified has a blob id', async () => {
    const repo = repository({ same: '1', edited: '2', assumed: '3' });
    repo.git('update-index', '--assume-unchanged', 'assumed');
    const { workTree } = await opened(repo.write({ edited: '4', assumed: '5', new: '6' }));
    const ids = (await workTree.paths()).map(workTree.blobId);
    expect(ids).toEqual([null, null, null, repo.git('rev-parse', 'HEAD:same')]);
  });

  test('refresh keeps the line ends that a document has on disk', async () => {
    const crlf = pretty(AUDIT).replaceAll('\n', '\r\n');
    const repo = repository({ '.gitattributes': '* text eol=crlf\n', 'src/fit.py': CODE, 'a.findings.json': crlf });
    repo.write({ 'src/fit.py': `top\n${CODE}` });
    expect((await cli(['refresh', 'a.findings.json'], repo.dir)).stderr).toBe('');
    expect(repo.read('a.findings.json')).toContain('"start_line": 3,\r\n');
  });
});

test('with core.ignoreCase, a file or folder renamed only in case keeps its name in git', async () => {
  const repo = repository({ 'src/fit.py': CODE, 'a.findings.json': AUDIT });
  repo.git('config', 'core.ignoreCase', 'true');
  for (const [from, to] of [
    ['src', 'Src'],
    ['Src/fit.py', 'Src/Fit.py'],
    ['a.findings.json', 'A.findings.json'],
  ]) {
    renameSync(join(repo.dir, from), join(repo.dir, to));
  }
  repo.write({ 'Src/new.py': 'new' });
  expect(await (await opened(repo.dir)).workTree.paths()).toEqual(['a.findings.json', 'src/fit.py', 'src/new.py']);
  const { documents } = await report(['check'], repo.dir);
  expect(documents.map(({ path, status }) => [path, status])).toEqual([['a.findings.json', 'accepted']]);
  expect(JSON.parse((await cli(['anchor', 'Src/Fit.py:1'], repo.dir)).stdout).path).toBe('src/fit.py');
});

test('a name that is both a branch and a tag is refused once they differ', async () => {
  const repo = repository({ a: '1' });
  repo.git('tag', 'main');
  expect((await cli(['check', '--base', 'main'], repo.dir)).status).toBe(0);
  repo.commit({ a: '2' });
  for (const base of ['main', 'main~0']) {
    const { status, stderr } = await cli(['check', '--base', base], repo.dir);
    expect([status, stderr]).toEqual([2, expect.stringContaining('"refs/heads/main" and "refs/tags/main"')]);
  }
  expect((await cli(['check', '--base', 'refs/heads/main'], repo.dir)).status).toBe(0);
});

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])('%s leaves no scratch folder', async (signal) => {
  const repo = repository();
  repo.git('config', 'filter.slow.clean', 'touch started; sleep 3');
  repo.write({ '.gitattributes': '*.json filter=slow\n', 'a.findings.json': AUDIT });
  const temporary = folder();
  const options = { cwd: repo.dir, env: { ...process.env, TMPDIR: temporary }, stdio: 'ignore' };
  const child = spawn(process.execPath, [productFile('cli.js'), 'check'], options);
  await vi.waitUntil(() => existsSync(join(repo.dir, 'started')), { timeout: 20_000 });
  expect(readdirSync(temporary)).toHaveLength(1);
  child.kill(signal);
  expect([await once(child, 'exit'), readdirSync(temporary)]).toEqual([[null, signal], []]);
});
