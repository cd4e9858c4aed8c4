import { rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MAX_UNKNOWN_IDS } from '../../src/git/fetch.js';
import { openRemote } from '../../src/git/remote.js';
import { folder, repository, writeFiles } from '../support/repository.js';
import { cloneOf, gitIn, manyFiles, opened, served, setVariable, TOKEN, textOf } from './support.js';

const unknownId = (index) => String(index).padStart(40, '0');
const textsOf = (history, ids) =>
  Promise.all(ids.map(async (id) => (await history.blob(id))?.bytes.toString() ?? null));

/** Its files are in the first commit only, so a partial clone lacks them. */
function withOldFiles() {
  const repo = repository(manyFiles(30, (index) => [`src/${index}`, `text ${index}`]));
  const ids = repo.git('ls-tree', '-r', '--object-only', 'HEAD').split('\n');
  repo.commit({ src: null, other: 'other' });
  return { repo, ids };
}

async function remoteOf(repo) {
  const site = await served(repo);
  const remote = await openRemote({ url: site.url, token: TOKEN, workspace: null, scratchParent: folder(), host: {} });
  onTestFinished(() => remote.close());
  return { ...remote, site };
}

describe('a file by its id', () => {
  test.each([
    ['a clone', (repo) => opened(repo.dir)],
    ['a partial clone', (repo) => opened(cloneOf(repo, '--filter=blob:none'))],
    ['a server', remoteOf],
  ])('is read from %s, where any other id gives null', async (_, open) => {
    const { repo, ids } = withOldFiles();
    repo.git('tag', '--message=Tag', 'of-a-blob', ids[0]);
    const others = [
      ...repo.git('rev-parse', 'HEAD', 'HEAD~:src', 'of-a-blob').split('\n'),
      ...[unknownId(0), unknownId(1), 'f'.repeat(64), ids[0].slice(0, 12), 'HEAD:other', ''],
    ];
    const { history } = await open(repo);
    expect(await textsOf(history, [ids[0], ...others, ids[1]])).toEqual([
      'text 0',
      ...others.map(() => null),
      'text 1',
    ]);
    expect(await textOf(await history.commit(repo.first), 'src/7')).toBe('text 7');
  });

  test('many take one fetch', async () => {
    const { repo, ids } = withOldFiles();
    const { history, site } = await remoteOf(repo);
    expect(await textsOf(history, ids)).not.toContain(null);
    expect(site.requests).toBe(2);
  });

  test('unknown ids cost a bounded number of fetches, and the run goes on', async () => {
    const { repo } = withOldFiles();
    const { history, site } = await remoteOf(repo);
    const unknown = Array.from({ length: 200 }, (_, index) => unknownId(index));
    expect(new Set(await textsOf(history, unknown))).toEqual(new Set([null]));
    expect(await history.blob(unknownId(200))).toBeNull();
    expect(site.requests).toBe(2 * MAX_UNKNOWN_IDS);
    expect(await textOf(await history.commit(repo.first), 'src/7')).toBe('text 7');
  });

  test.each([
    ['whose server is gone', (repo) => rmSync(repo.dir, { recursive: true })],
    ['that may not fetch', () => setVariable('GIT_NO_LAZY_FETCH', '1')],
  ])('a partial clone %s gives what it has', async (_, cutOff) => {
    const { repo, ids } = withOldFiles();
    const dir = cloneOf(repo, '--filter=blob:none');
    cutOff(repo);
    const { history } = await opened(dir);
    expect(await textsOf(history, [ids[0], gitIn(dir, 'rev-parse', 'HEAD:other')])).toEqual([null, 'other']);
  });
});

test.each(['sha1', 'sha256'])('in a %s repository, a file has the id that a commit gives it', async (format) => {
  const dir = folder({ same: 'a\n', edited: 'a\n', kept: 'a\r\n', forced: 'a\r\n', 'folder/file': 'a' });
  gitIn(dir, 'init', '--quiet', `--object-format=${format}`);
  const commit = () => {
    gitIn(dir, 'add', '--all');
    gitIn(dir, 'commit', '--quiet', '--message=Change');
  };
  commit();
  writeFiles(dir, { '.gitattributes': '* text=auto\nforced text\n', untracked: 'c\r\n' });
  writeFiles(dir, { edited: 'b\r\n', kept: 'b\r\n', forced: 'b\r\n' });
  const paths = ['same', 'edited', 'untracked', 'kept', 'forced'];
  const { history, workTree } = await opened(dir);
  const ids = await Promise.all([...paths, 'folder', 'absent'].map((path) => history.idOf(workTree, path)));
  commit();
  expect(ids).toEqual([...paths.map((path) => gitIn(dir, 'rev-parse', `HEAD:${path}`)), null, null]);
  const later = await opened(dir);
  expect(await later.history.idOf(await later.headCommit(), 'edited')).toBe(ids[1]);
  expect(await textsOf(later.history, [ids[1], ids[1].slice(0, 39)])).toEqual(['b\n', null]);
});
