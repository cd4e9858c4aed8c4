import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openRepository } from '../../src/git/local.js';
import { CannotRun } from '../../src/model/errors.js';
import { folder, repository, writeFiles } from '../support/repository.js';
import { cloneOf, gitIn, manyFiles, opened, setVariable, textOf } from './support.js';

/** `topic`, which is checked out, left `main` at `fork`; `main` moved on to `tip`. */
function branched() {
  const repo = repository({ file: 'fork' });
  const tip = repo.commit({ file: 'tip' });
  repo.git('switch', '--quiet', '--create', 'topic', repo.first);
  return { repo, fork: repo.first, tip, topic: repo.commit({ file: 'topic' }, 'Work on the topic') };
}

async function chosen(dir, wanted = {}) {
  const { head, base, target } = await (await opened(dir)).revisions(wanted);
  return [head.commit ?? 'work tree', base?.commit ?? null, target?.commit ?? null];
}

async function refusal(dir, wanted) {
  const error = await chosen(dir, wanted).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CannotRun);
  expect(error.message).not.toContain('\n');
  return error.message;
}

describe('the revisions', () => {
  test('are the head, the merge base and the tip, however they are named', async () => {
    const { repo, fork, tip, topic } = branched();
    repo.git('tag', '--annotate', '--message=Release', 'v1', tip);
    const names = [
      { base: tip, head: topic },
      { base: 'main', head: 'HEAD' },
      { base: 'v1', head: topic.slice(0, 8) },
      { base: repo.git('rev-parse', 'v1'), head: ':/on the topic' },
      { head: topic.toUpperCase() },
    ];
    for (const wanted of names) expect(await chosen(repo.dir, wanted)).toEqual([topic, fork, tip]);
    expect(await chosen(repo.dir)).toEqual(['work tree', fork, tip]);
  });

  test('make an audit when the base is the head or lies ahead of it', async () => {
    const { repo, fork, topic } = branched();
    expect(await chosen(repo.dir, { base: 'topic', head: topic })).toEqual([topic, null, null]);
    expect(await chosen(repo.dir, { base: 'main', head: fork })).toEqual([fork, null, null]);
  });

  test.each([
    ['nothing', {}, false],
    ['an ignored file', { 'run.log': '' }, false],
    ['an edit', { file: 'edited' }, true],
    ['a deletion', { file: null }, true],
    ['an untracked file', { 'new/file': '' }, true],
  ])('compare a work tree at the base only when it has changes: %s', async (_, changes, isCompared) => {
    const repo = repository({ file: 'text', '.gitignore': '*.log' });
    repo.git('config', 'status.showUntrackedFiles', 'no');
    const base = isCompared ? repo.first : null;
    expect(await chosen(repo.write(changes))).toEqual(['work tree', base, base]);
  });

  test("default to origin's HEAD, then main or master there, then here, then an audit", async () => {
    const { repo, fork, tip } = branched();
    const target = async () => (await chosen(repo.dir))[2];
    repo.git('update-ref', 'refs/remotes/origin/trunk', fork);
    repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
    expect(await target()).toBe(fork);
    repo.git('update-ref', '-d', 'refs/remotes/origin/trunk');
    repo.git('update-ref', 'refs/remotes/origin/master', fork);
    expect(await target()).toBe(tip);
    repo.git('branch', '--move', 'main', 'master');
    expect(await target()).toBe(fork);
    repo.git('update-ref', '-d', 'refs/remotes/origin/master');
    expect(await target()).toBe(tip);
    repo.git('branch', '--move', 'master', 'main/old');
    expect(await target()).toBeNull();
  });

  test('that cannot be read are refused in one line', async () => {
    const { repo, tip } = branched();
    repo.git('update-ref', 'refs/remotes/origin/release', tip);
    const cases = [
      [{ base: 'mian' }, 'The base "mian" is not a commit of this repository. Did you mean "main"?'],
      [{ base: 'release' }, 'Did you mean "origin/release"?'],
      [{ head: 'topik' }, 'The head "topik" is not a commit of this repository. Did you mean "topic"?'],
      ...['', '--all', '--output=stolen', '^main', 'main..topic', 'main:file', 'a\nb', 'd'.repeat(40)].map((base) => [
        { base },
        'is not a commit of this repository',
      ]),
    ];
    for (const [wanted, message] of cases) expect(await refusal(repo.dir, wanted)).toContain(message);
    expect(existsSync(join(repo.dir, 'stolen'))).toBe(false);
  });

  test('with no merge base are refused, and a shallow clone is named as the cause', async () => {
    const { repo } = branched();
    const shallow = cloneOf(repo, '--depth=1', '--no-single-branch');
    expect(await refusal(shallow, { base: 'origin/main' })).toMatch(/no merge base.*shallow.*git fetch --unshallow/);
    expect(await refusal(shallow, { base: 'HEAD~1' })).toContain('shallow');
    repo.git('switch', '--quiet', '--orphan', 'apart');
    repo.commit({ other: '' });
    expect(await refusal(repo.dir, {})).toMatch(/^The default branch and "HEAD" have no merge base\. Give --base/);
  });
});

describe('a repository', () => {
  test('is null outside one, and refused for a folder that does not exist', async () => {
    expect(await openRepository(folder())).toBeNull();
    await expect(openRepository(join(folder(), 'none'))).rejects.toThrow('There is no folder');
  });

  test.each([
    ['PATH', '', 'The program git was not found'],
    ['GIT_TEST_ASSUME_DIFFERENT_OWNER', '1', /dubious ownership.*safe\.directory/],
  ])('that git cannot open is not taken for none (%s)', async (name, value, message) => {
    const { dir } = repository();
    setVariable(name, value);
    await expect(openRepository(dir)).rejects.toThrow(message);
  });

  test('with no commit is audited', async () => {
    const dir = folder({ file: 'text' });
    gitIn(dir, 'init', '--quiet');
    const { headCommit, history, workTree, fileLog } = await opened(dir);
    expect(await chosen(dir)).toEqual(['work tree', null, null]);
    expect(await workTree.paths()).toEqual(['file']);
    const answers = await Promise.all([headCommit(), history.lastChange('file', workTree), fileLog('file')]);
    expect(answers).toEqual([null, null, []]);
  });

  test('that is bare needs a head', async () => {
    const { repo, fork, tip, topic } = branched();
    const bare = cloneOf(repo, '--bare');
    expect(await chosen(bare, { head: 'topic' })).toEqual([topic, fork, tip]);
    expect(await refusal(bare, {})).toContain('--head');
  });

  test('may be a linked work tree, opened from a subfolder', async () => {
    const { repo, fork, tip } = branched();
    const linked = join(folder(), 'linked');
    repo.git('worktree', 'add', '--quiet', '--detach', linked);
    writeFiles(linked, { 'sub/new': 'new' });
    const { root, workTree } = await opened(join(linked, 'sub'));
    expect([root, await workTree.paths()]).toEqual([linked, ['file', 'sub/new']]);
    expect(await chosen(linked)).toEqual(['work tree', fork, tip]);
  });

  test('may use SHA-256', async () => {
    const dir = folder({ 'old/file': 'text' });
    gitIn(dir, 'init', '--quiet', '--initial-branch=main', '--object-format=sha256');
    gitIn(dir, 'add', '.');
    gitIn(dir, 'commit', '--quiet', '--message=First');
    writeFiles(dir, { old: null, 'new/file': 'text' });
    const { head, base, history } = await (await opened(dir)).revisions({});
    expect([base.commit.length, await textOf(base, 'old/file')]).toEqual([64, 'text']);
    expect(await history.commit(base.commit.slice(0, 40))).toBe(base);
    expect((await history.renames(base, head, ['old'])).moved.get('old')).toBe('new');
  });

  test("is read as committed, whatever its replace refs and a hook's variables say", async () => {
    const { repo, fork, tip, topic } = branched();
    repo.git('replace', repo.git('rev-parse', 'topic:file'), repo.git('rev-parse', 'main:file'));
    repo.git('replace', '--graft', topic, tip);
    setVariable('GIT_DIR', join(repository().dir, '.git'));
    const { head, base } = await (await opened(repo.dir)).revisions({ base: tip, head: topic });
    expect([base.commit, await textOf(head, 'file')]).toEqual([fork, 'topic']);
  });
});

describe('a partial clone', () => {
  const packsIn = (dir) => readdirSync(join(dir, '.git/objects/pack')).filter((name) => name.endsWith('.pack')).length;
  const files = manyFiles(20, (index) => [`src/${index}`, `text ${index}`]);
  function partial(filter) {
    const repo = repository(files);
    repo.commit({ src: null, other: 'other' });
    return { repo, dir: cloneOf(repo, `--filter=${filter}`, '--origin=upstream') };
  }

  test.each([
    ['blob:none', 1],
    ['tree:0', 2],
  ])('with %s fetches what is read in batches, and no commit that a document names', async (filter, fetches) => {
    const { repo, dir } = partial(filter);
    const before = packsIn(dir);
    const { history } = await opened(dir);
    const first = await history.commit(repo.first);
    expect(await Promise.all(Object.keys(files).map((path) => textOf(first, path)))).toEqual(Object.values(files));
    expect(await history.commit(repo.commit())).toBeNull();
    expect(packsIn(dir) - before).toBe(fetches);
  });

  test('fetches nothing when the user has turned that off', async () => {
    const { repo, dir } = partial('blob:none');
    setVariable('GIT_NO_LAZY_FETCH', '1');
    const first = await (await opened(dir)).history.commit(repo.first);
    await expect(first.read('src/0')).rejects.toThrow('Unset GIT_NO_LAZY_FETCH');
  });
});
