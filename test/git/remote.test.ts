import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Fetcher } from '../../src/git/fetch.js';
import { openRemote } from '../../src/git/remote.js';
import { CannotRun } from '../../src/model/errors.js';
import { folder, numberedLines, repository } from '../support/repository.js';
import { cloneOf, gitIn, manyFiles, served, setVariable, stateOf, TOKEN, textOf } from './support.js';

async function remoteOf(repo, { intercept, ...options } = {}) {
  const site = await served(repo, intercept);
  const asked = [];
  const host = {
    async fullCommitId(abbreviated) {
      asked.push(abbreviated);
      return repo.git('rev-list', '--no-walk', '--ignore-missing', abbreviated) || null;
    },
    async changes(path, from, count) {
      asked.push(path);
      return repo.git('rev-list', `-${count}`, from, '--', path).split('\n').filter(Boolean);
    },
  };
  const scratchParent = folder();
  const remote = await openRemote({ url: site.url, token: TOKEN, workspace: null, scratchParent, host, ...options });
  onTestFinished(() => remote.close());
  return { ...remote, site, asked, scratchParent };
}

function threeCommits() {
  const repo = repository({ 'doc.json': '1', 'src/pay.py': numberedLines('pay') });
  const base = repo.commit({ 'other.txt': 'other' });
  const head = repo.commit({ src: null, 'lib/pay.py': `${numberedLines('pay')}more\n` });
  return { repo, base, head };
}

describe('fetching', () => {
  test('the parent of a commit that came without its history is fetched', async () => {
    const { repo, base, head } = threeCommits();
    const { commits, history } = await remoteOf(repo);
    const [tip] = await commits([head]);
    expect((await history.parent(tip)).commit).toBe(base);
  });

  test('300 files that 30 documents read take one fetch for the commits and one for the blobs', async () => {
    const files = manyFiles(300, (index) => [`src/é ${index}.py`, `text ${index}`]);
    const repo = repository(files);
    const { commits, site } = await remoteOf(repo);
    const [, head] = await commits([repo.first, repo.commit({ 'new.txt': 'new' })]);
    const paths = Object.keys(files);
    const documents = Array.from({ length: 30 }, async (_, index) => {
      for (let step = 0; step < index; step++) await null;
      return Promise.all(paths.slice(index * 10, index * 10 + 10).map((path) => textOf(head, path)));
    });
    expect((await Promise.all(documents)).flat()).toEqual(Object.values(files));
    expect(site.requests).toBe(4);
  });

  test('reads that arrive during a fetch share the next', async () => {
    const repo = repository(manyFiles(21, (index) => [`${index}`, `text ${index}`]));
    const late = [];
    const { commits, site } = await remoteOf(repo, {
      intercept(_, number) {
        if (number === 3 || number === 4) {
          for (let count = 0; count < 10; count++) late.push(textOf(head, `${late.length + 1}`));
        }
      },
    });
    const [head] = await commits([repo.first]);
    await head.read('0');
    expect((await Promise.all(late)).at(-1)).toBe('text 20');
    expect(site.requests).toBe(6);
  });

  test('an unknown id fails no other, and a blob is no commit', async () => {
    const { repo, base, head } = threeCommits();
    const { history, commits } = await remoteOf(repo);
    const ids = ['d'.repeat(40), base, 'e'.repeat(40), repo.git('rev-parse', 'HEAD:doc.json'), head, 'f'.repeat(64)];
    const found = await Promise.all(ids.map((id) => history.commit(id)));
    expect(found.map((snapshot) => snapshot?.commit)).toEqual([undefined, base, undefined, undefined, head, undefined]);
    await expect(commits([head, 'd'.repeat(40)])).rejects.toThrow(/no commit "d{40}"/);
  });

  test('an edited rename is found without a checkout', async () => {
    const { repo, base, head } = threeCommits();
    const { history, commits } = await remoteOf(repo);
    const { moved } = await history.renames(...(await commits([base, head])), ['src/pay.py', 'src']);
    expect(Object.fromEntries(moved)).toEqual({ 'src/pay.py': 'lib/pay.py', src: 'lib' });
  });

  test('a header in the settings of the machine does not displace the token', async () => {
    const repo = repository();
    const settings = folder({ config: '[http]\n extraHeader = Authorization: Basic b3RoZXI6b3RoZXI=\n' });
    setVariable('GIT_CONFIG_GLOBAL', join(settings, 'config'));
    expect(await (await remoteOf(repo)).commits([repo.first])).toHaveLength(1);
  });

  test('the token reaches no file, and closing leaves nothing', async () => {
    const { repo, head } = threeCommits();
    const { commits, close, scratchParent } = await remoteOf(repo);
    await (await commits([head]))[0].read('doc.json');
    const written = stateOf(scratchParent).join();
    expect(written).not.toContain(TOKEN);
    expect(written).not.toMatch(/authorization|127\.0\.0\.1/i);
    await close();
    expect(readdirSync(scratchParent)).toEqual([]);
  });
});

describe('history', () => {
  test('the host expands an abbreviated id once, and its answer for a branch is not taken', async () => {
    const { repo, base } = threeCommits();
    repo.git('branch', 'abcdef0');
    const { history, asked } = await remoteOf(repo);
    const [first, again] = await Promise.all([history.commit(base.slice(0, 8)), history.commit(base.slice(0, 8))]);
    expect(first.commit).toBe(base);
    expect(again).toBe(first);
    expect(await history.commit('abcdef0')).toBeNull();
    expect(asked).toEqual([base.slice(0, 8), 'abcdef0']);
  });

  test('many questions share one fetch of recent history', async () => {
    const repo = repository();
    const ids = Array.from({ length: 8 }, (_, index) => repo.commit({ [`${index}.json`]: `${index}` }));
    const { history, commits, asked, site } = await remoteOf(repo);
    const [head] = await commits([repo.commit()]);
    const changes = await Promise.all(ids.map((_, index) => history.lastChange(`${index}.json`, head)));
    expect(changes.map(({ commit }) => commit)).toEqual(ids);
    expect([asked, site.requests]).toEqual([[], 4]);
  });

  test('so do many abbreviated ids', async () => {
    const repo = repository();
    const ids = Array.from({ length: 6 }, (_, index) => repo.commit({ file: `${index}` }));
    const { history, commits, asked, site } = await remoteOf(repo);
    await commits([repo.commit()]);
    const found = await Promise.all(ids.map((id) => history.commit(id.slice(0, 9))));
    expect([found.map(({ commit }) => commit), asked, site.requests]).toEqual([ids, [], 4]);
  });
});

describe('the workspace', () => {
  const testMerge = (repo) => {
    repo.git('switch', '--quiet', '--create', 'merge', repo.first);
    repo.git('merge', '--quiet', '--no-ff', '--no-edit', 'main');
    return cloneOf(repo, '--depth=1');
  };

  test.each([
    ['an empty folder', () => folder(), ['doc.json']],
    ['a folder that does not exist', () => join(folder(), 'none'), ['doc.json']],
    ['a shallow checkout', (repo) => cloneOf(repo, '--depth=2'), ['doc.json']],
    ['a shallow checkout of a test merge', testMerge, ['doc.json']],
    ['a blobless clone', (repo) => cloneOf(repo, '--filter=blob:none'), []],
    ['a treeless clone', (repo) => cloneOf(repo, '--filter=tree:0'), ['doc.json']],
  ])('%s gives the same answers and stays as it was', async (_, make, questions) => {
    const { repo, base, head } = threeCommits();
    const workspace = make(repo);
    const state = () => (workspace.endsWith('none') ? [] : stateOf(workspace));
    const before = state();
    const { history, commits, asked } = await remoteOf(repo, { workspace });
    const [older, newer] = await commits([base, head]);
    expect(await textOf(older, 'src/pay.py')).toBe(numberedLines('pay'));
    expect(await newer.paths()).toEqual(['doc.json', 'lib/pay.py', 'other.txt']);
    expect((await history.lastChange('doc.json', newer)).commit).toBe(repo.first);
    expect(asked).toEqual(questions);
    expect(state()).toEqual(before);
  });

  test('a full clone needs neither the server nor the host', async () => {
    const { repo, base, head } = threeCommits();
    const workspace = join(folder(), process.platform === 'win32' ? 'a;b' : 'a:b');
    gitIn(repo.dir, 'clone', '--quiet', '.', workspace);
    const { history, commits, asked, site } = await remoteOf(repo, { workspace });
    const [older, newer] = await commits([base, head]);
    expect(await textOf(older, 'doc.json')).toBe('1');
    expect(await history.lastChange('doc.json', newer)).toBe(await history.commit(repo.first.slice(0, 7)));
    expect([asked, site.requests]).toEqual([[], 0]);
  });
});

describe('failures', () => {
  test.each([
    ['a server error', (response) => response.writeHead(502).end()],
    ['a cut connection', (response) => response.destroy()],
  ])('%s is retried', async (_, fail) => {
    const repo = repository({ file: 'text' });
    const { commits } = await remoteOf(repo, { intercept: (response, number) => number === 1 && fail(response) });
    expect(await textOf((await commits([repo.first]))[0], 'file')).toBe('text');
  });

  test('a lasting failure is never "no such commit", is tried three times, and hides the token', async () => {
    const repo = repository();
    const intercept = (response) => response.writeHead(403, { 'content-type': 'text/plain' }).end(`no ${TOKEN}`);
    const { history, site } = await remoteOf(repo, { intercept });
    const error = await history.commit(repo.first).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(CannotRun);
    expect(error.message).toMatch(/^Cannot fetch .*403.*$/);
    expect(error.message).not.toContain(TOKEN);
    await expect(history.commit('d'.repeat(40))).rejects.toBe(error);
    expect(site.requests).toBe(3);
  });

  test('a wrong token is named as the cause', async () => {
    const repo = repository();
    const { commits } = await remoteOf(repo, { token: 'wrong' });
    await expect(commits([repo.first])).rejects.toThrow('refused the credentials');
  });

  test.skipIf(process.platform === 'win32')('an old git is named as the cause', async () => {
    const cwd = folder({ git: '#!/bin/sh\ncase "$*" in *version) echo git version 2.25.1;; *) exit 129;; esac\n' });
    chmodSync(join(cwd, 'git'), 0o755);
    const source = { directory: { cwd, env: { PATH: cwd } }, remote: 'origin', settings: [], secrets: [] };
    const fetcher = new Fetcher(source, { deadlineMs: 5000, pausesMs: [] });
    await expect(fetcher.commits(['d'.repeat(40)], 1)).rejects.toThrow('2.32 or later, and this is git 2.25');
  });

  test('a server that never answers meets the deadline', async () => {
    const repo = repository();
    const { url } = await served(repo, () => true);
    const source = {
      directory: { cwd: repo.dir },
      remote: 'origin',
      settings: [['remote.origin.url', url]],
      secrets: [],
    };
    const fetcher = new Fetcher(source, { deadlineMs: 200, pausesMs: [] });
    await expect(fetcher.commits(['d'.repeat(40)], 1)).rejects.toThrow('did not finish within 0.2 s');
  });

  test('closing ends a fetch that is under way', async () => {
    const repo = repository();
    let closing = null;
    const intercept = () => {
      closing = close();
      return true;
    };
    const { commits, close, scratchParent } = await remoteOf(repo, { intercept });
    await expect(commits([repo.first])).rejects.toThrow('was closed');
    await closing;
    expect(readdirSync(scratchParent)).toEqual([]);
  });
});
