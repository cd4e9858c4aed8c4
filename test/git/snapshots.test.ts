import { execFileSync } from 'node:child_process';
import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderSnapshot } from '../../src/git/folder.js';
import { MAX_FILE_BYTES } from '../../src/model/snapshot.js';
import { folder, repository, symlinkTo } from '../support/repository.js';
import { possiblePaths } from '../support/system.js';
import { cloneOf, gitIn, manyFiles, opened, textOf } from './support.js';

const ODD_NAMES = possiblePaths([
  '-rf',
  ':(top)x',
  '*.py',
  '[a].py',
  'a b\n"c"\t.txt',
  'données/決済 🧾.py',
  '__proto__',
  'a\\b',
]);
const BYTES = Buffer.from([0, 10, 255, 13, 10]);
const FILES = {
  'src/pay.py': 'pay\n',
  'empty.txt': '',
  'bytes.bin': BYTES,
  'link.py': symlinkTo('src/pay.py'),
  linked: symlinkTo('src'),
  ...Object.fromEntries(ODD_NAMES.map((name) => [name, `text of ${name}`])),
};

function withSubmodule() {
  const repo = repository(FILES);
  const source = repository({ 'inner.py': 'inner' });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', source.dir, 'vendor/lib');
  repo.commit({ '.gitmodules': '' });
  return repo;
}

describe.each([
  ['a commit', async (repo) => (await opened(repo.dir)).headCommit()],
  ['a work tree', async (repo) => (await opened(repo.dir)).workTree],
  ['a work tree without its submodule', async (repo) => (await opened(cloneOf(repo))).workTree],
  ['a folder', async (repo) => folderSnapshot(repo.dir)],
])('%s', (_, snapshotOf) => {
  test('lists and reads every file, whatever its name', async () => {
    const snapshot = await snapshotOf(withSubmodule());
    expect(await snapshot.paths()).toEqual([...Object.keys(FILES), '.gitmodules'].sort());
    const texts = await Promise.all(ODD_NAMES.map((name) => textOf(snapshot, name)));
    expect(texts).toEqual(ODD_NAMES.map((name) => `text of ${name}`));
    expect(await snapshot.read('bytes.bin')).toEqual({ bytes: BYTES });
    expect(await textOf(snapshot, 'empty.txt')).toBe('');
  });

  test('names what is not a file, and reads none of it', async () => {
    const snapshot = await snapshotOf(withSubmodule());
    const kinds = {
      directory: ['', 'src', 'vendor'],
      symlink: ['link.py', 'linked', 'linked/pay.py', 'linked/a/b'],
      submodule: ['vendor/lib', 'vendor/lib/inner.py'],
      missing: [
        ...['none', 'src/none/x', 'src/pay.py/x', 'src/pay.py/x/y', 'SRC/pay.py', 'src/Pay.py', 'constructor'],
        ...['.git', '.git/config', '.GIT/config', '..', '../x', 'src/../empty.txt', '/src', '/src/pay.py', 'a\0b'],
      ],
    };
    for (const [kind, paths] of Object.entries(kinds)) {
      for (const path of paths) {
        const found = [snapshot.kind(path), await snapshot.read(path), snapshot.blobId(path)];
        expect(found, path).toEqual([kind, { unreadable: kind }, null]);
      }
    }
  });
});

describe('a commit', () => {
  test('gives the id of a blob', async () => {
    const repo = repository({ 'a/b.txt': 'text' });
    const head = await (await opened(repo.dir)).headCommit();
    expect(head.blobId('a/b.txt')).toBe(repo.git('rev-parse', 'HEAD:a/b.txt'));
  });

  test('keeps many replies apart, across the chunks of the pipe', async () => {
    const files = manyFiles(601, (index) => [`f${index}`, `${index} blob 7\n`.repeat(index * 2)]);
    const head = await (await opened(repository(files).dir)).headCommit();
    expect(await Promise.all(Object.keys(files).map((path) => textOf(head, path)))).toEqual(Object.values(files));
  });

  test('says so when the repository has lost a blob', async () => {
    const repo = repository({ file: 'text' });
    const id = repo.git('rev-parse', 'HEAD:file');
    repo.write({ [`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`]: null });
    const head = await (await opened(repo.dir)).headCommit();
    await expect(head.read('file')).rejects.toThrow(`lacks the object ${id}`);
  });
});

describe('a work tree', () => {
  test('has untracked files, less ignored and deleted ones', async () => {
    const repo = repository({ '.gitignore': '*.log\n', kept: '1', deleted: '2', 'dir/file': '3', 'other/file': '4' });
    repo.write({ deleted: null, 'new/file': '5', 'run.log': '6', kept: 'edited', dir: symlinkTo('other') });
    const { workTree } = await opened(join(repo.dir, 'other'));
    expect(await workTree.paths()).toEqual(['.gitignore', 'dir', 'kept', 'new/file', 'other/file']);
    expect(await Promise.all(['kept', 'run.log'].map((path) => textOf(workTree, path)))).toEqual(['edited', '6']);
  });

  test('tells an empty folder from a submodule', async () => {
    const repo = repository();
    mkdirSync(join(repo.dir, 'empty'));
    expect((await opened(repo.dir)).workTree.kind('empty')).toBe('directory');
  });

  test('reads a tracked folder that holds a stray repository, but not an untracked one', async () => {
    const repo = repository({ 'tracked/file': '1' });
    repo.write({ 'nested/file': '2' });
    for (const name of ['tracked', 'nested']) repo.git('init', '--quiet', name);
    const { workTree } = await opened(repo.dir);
    expect([await workTree.paths(), workTree.kind('nested/file')]).toEqual([['tracked/file'], 'submodule']);
  });

  test.runIf(process.platform === 'linux')('reads names that are not UTF-8 as a commit does', async () => {
    const repo = repository();
    const inLatin1 = (path) => Buffer.concat([Buffer.from(repo.dir), Buffer.from(path, 'latin1')]);
    mkdirSync(inLatin1('/café'));
    writeFileSync(inLatin1('/café/thé'), 'text');
    repo.commit();
    const { workTree, headCommit } = await opened(repo.dir);
    for (const snapshot of [workTree, await headCommit()]) {
      expect(await Promise.all((await snapshot.paths()).map((path) => textOf(snapshot, path)))).toEqual(['text']);
    }
  });

  test.each([['--no-sparse-index'], ['--sparse-index']])('has what a sparse checkout leaves out (%s)', async (flag) => {
    const repo = repository({ 'in/a': 'a', 'in/deleted': 'd', 'out/deep/b': 'b' });
    gitIn(repo.dir, 'sparse-checkout', 'set', '--cone', flag, 'in');
    repo.write({ 'in/deleted': null });
    const { workTree } = await opened(repo.dir);
    expect(await workTree.paths()).toEqual(['in/a', 'out/deep/b']);
    expect([workTree.kind('out'), await textOf(workTree, 'out/deep/b')]).toEqual(['directory', 'b']);
  });
});

test.skipIf(process.platform === 'win32')('a named pipe is never opened', async () => {
  const dir = folder({ file: 'text' });
  execFileSync('mkfifo', [join(dir, 'pipe')]);
  const snapshot = folderSnapshot(dir);
  expect([await snapshot.paths(), await snapshot.read('pipe')]).toEqual([['file'], { unreadable: 'missing' }]);
});

test('a file over the limit is too large, and those read with it are unharmed', async () => {
  const repo = repository({ a: 'before', z: 'after' });
  truncateSync(join(repo.write({ huge: '' }), 'huge'), MAX_FILE_BYTES + 1);
  repo.commit();
  const local = await opened(repo.dir);
  for (const snapshot of [await local.headCommit(), local.workTree]) {
    const reads = await Promise.all(['a', 'huge', 'z'].map((path) => textOf(snapshot, path)));
    expect(reads).toEqual(['before', { unreadable: 'too-large' }, 'after']);
  }
});
