import { describe, expect, test } from 'vitest';
import { numberedLines, repository } from '../support/repository.js';
import { IS_WINDOWS } from '../support/system.js';
import { cloneOf, opened } from './support.js';

describe('a commit that a document names', () => {
  test('has one snapshot, by any spelling of its id', async () => {
    const repo = repository();
    const { history, headCommit } = await opened(repo.dir);
    const ids = [repo.first, repo.first.slice(0, 7), repo.first.toUpperCase()];
    const snapshots = await Promise.all([headCommit(), ...ids.map((id) => history.commit(id))]);
    expect(snapshots[0].commit).toBe(repo.first);
    expect(new Set(snapshots).size).toBe(1);
  });

  test('is never a ref, an option or another kind of object', async () => {
    const repo = repository({ file: 'text' });
    repo.git('branch', 'abcdef0');
    repo.git('tag', '--annotate', '--message=Release', 'v1');
    const objects = ['v1', 'HEAD:file', 'HEAD^{tree}'].map((name) => repo.git('rev-parse', name));
    const { history } = await opened(repo.dir);
    for (const id of ['abcdef0', 'HEAD', 'main', '--all', '', `${repo.first}\n`, `${repo.first}00`, ...objects]) {
      expect(await history.commit(id), id).toBeNull();
    }
  });

  test('is found though a branch has the name of its abbreviation', async () => {
    const repo = repository();
    repo.git('branch', repo.first.slice(0, 7), repo.commit());
    expect((await (await opened(repo.dir)).history.commit(repo.first.slice(0, 7))).commit).toBe(repo.first);
  });
});

test('a first commit has no parent, and that of the work tree is HEAD', async () => {
  const repo = repository();
  repo.commit();
  const { history, workTree, headCommit } = await opened(repo.dir);
  const first = await history.parent(await headCommit());
  expect([first.commit, await history.parent(first), await history.parent(workTree)]).toEqual([
    repo.first,
    null,
    await headCommit(),
  ]);
});

describe('the last change', () => {
  test('looks back from a side, and takes a path literally', async () => {
    const [glob, magic] = IS_WINDOWS ? ['[-]a.json', '!b.json'] : ['*.json', ':b.json'];
    const repo = repository({ [glob]: '1', '-a.json': '1', [magic]: '1' });
    const second = repo.commit({ '-a.json': '2' });
    repo.commit({ other: '' });
    const { history, workTree, headCommit } = await opened(repo.dir);
    const changed = async (path, side) => (await history.lastChange(path, side))?.commit;
    for (const side of [workTree, await headCommit()]) {
      const found = await Promise.all([glob, '-a.json', magic, 'none'].map((path) => changed(path, side)));
      expect(found).toEqual([repo.first, second, repo.first, undefined]);
    }
    expect(await changed('-a.json', await history.commit(repo.first))).toBe(repo.first);
  });

  test('is null for a file that the work tree holds uncommitted', async () => {
    const repo = repository({ edited: '1', staged: '1', 'dir/back': '1', '.gitignore': 'ignored' });
    repo.commit({ dir: null });
    repo.write({ edited: '2', staged: '2', 'dir/back': '1', ignored: '1' });
    repo.git('add', 'staged');
    const { history, workTree } = await opened(repo.dir);
    for (const path of ['edited', 'staged', 'dir/back', 'ignored']) {
      expect(await history.lastChange(path, workTree), path).toBeNull();
    }
  });

  test('in a shallow clone is its oldest commit, and is marked, when it may be older', async () => {
    const repo = repository({ old: '1', recent: '1' });
    const [edge, tip] = [repo.commit(), repo.commit({ recent: '2' })];
    const { history, workTree } = await opened(cloneOf(repo, '--depth=2'));
    const found = await Promise.all(['old', 'recent'].map((path) => history.lastChange(path, workTree)));
    expect(found.map(({ commit }) => [commit, history.isShallowEdge(commit)])).toEqual([
      [edge, true],
      [tip, false],
    ]);
  });

  test('works in a clone that has no old trees', async () => {
    const repo = repository({ 'dir/file': '1' });
    repo.commit({ 'dir/other': '' });
    const { history, workTree } = await opened(cloneOf(repo, '--filter=tree:0'));
    expect((await history.lastChange('dir/file', workTree)).commit).toBe(repo.first);
  });
});

describe("a file's log", () => {
  test('runs oldest first through renames, whatever the settings', async () => {
    const text = numberedLines('pay');
    const repo = repository({ 'é old.json': text });
    repo.commit({ other: '' });
    const renamed = repo.commit({ 'é old.json': null, '[new].json': `${text}1\n` }, 'Rename: é');
    const edited = repo.commit({ '[new].json': `${text}2\n` }, 'Edit\n\nA body');
    const settings = {
      'color.ui': 'always',
      'log.showRoot': 'false',
      'log.decorate': 'full',
      'diff.renames': 'false',
      'diff.renameLimit': '1',
      'i18n.logOutputEncoding': 'latin1',
    };
    for (const [name, value] of Object.entries(settings)) repo.git('config', name, value);
    const date = expect.stringMatching(/^\d{4}-\d\d-\d\dT/);
    expect(await (await opened(repo.dir)).fileLog('[new].json')).toEqual([
      { commit: repo.first, path: 'é old.json', date, subject: 'Change' },
      { commit: renamed, path: '[new].json', date, subject: 'Rename: é' },
      { commit: edited, path: '[new].json', date, subject: 'Edit' },
    ]);
  });

  test('leaves out a deletion, and the file that it was copied from', async () => {
    const repo = repository({ original: numberedLines('pay') });
    const copied = repo.commit({ copy: numberedLines('pay') });
    repo.commit({ copy: null });
    const back = repo.commit({ copy: 'new' });
    expect((await (await opened(repo.dir)).fileLog('copy')).map(({ commit }) => commit)).toEqual([copied, back]);
  });

  test('has a merge that wrote a version of its own, and no other', async () => {
    const repo = repository({ doc: numberedLines('pay') });
    repo.git('branch', 'topic');
    const ours = repo.commit({ doc: `top\n${numberedLines('pay')}` });
    repo.git('switch', '--quiet', 'topic');
    const theirs = repo.commit({ doc: `${numberedLines('pay')}bottom\n` });
    repo.git('merge', '--quiet', '--no-edit', 'main');
    const merge = repo.head();
    repo.git('switch', '--quiet', 'main');
    repo.git('merge', '--quiet', '--no-edit', '--no-ff', 'topic');
    const log = (await (await opened(repo.dir)).fileLog('doc')).map(({ commit }) => commit);
    expect([log[0], log.slice(1, -1).sort(), log.at(-1)]).toEqual([repo.first, [ours, theirs].sort(), merge]);
  });
});
