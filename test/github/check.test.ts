import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import { startCheckRun } from '../../src/github/check-run.js';
import { commitOf, hostLookups } from '../../src/github/commits.js';
import { succeeds } from '../authoring/support.js';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { faults, github, isBatch, isCompletion, isCreate, isWrite, READ_ONLY } from '../support/github.js';
import { evidencePackage, evidenceRow, PACKAGE_PATH } from '../support/packages.js';
import { folder, numberedLines, repository } from '../support/repository.js';
import { rulesOf } from '../support/run.js';
import { branch, SETTINGS } from '../support/team.js';
import { brokenPackage, check, connect, packageOf, proposal } from './harness.js';

const OUTAGE = [503, { message: 'Unavailable' }];
const conclusions = ({ hub }) => hub.runs.map((run) => run.conclusion);

function advanceMain({ repo }, changes) {
  repo.git('switch', '--quiet', 'main');
  return repo.commit(changes);
}

describe('revisions', () => {
  test('the base is the merge base, though the target moved on', async () => {
    const pull = await proposal();
    advanceMain(pull, packageOf(['Loans', 'Queue']));
    const scratchParent = folder();
    const { report, completed } = await check(pull, { scratchParent });
    expect([report.base, report.head, report.counts.changes]).toEqual([pull.repo.first, pull.head, 1]);
    expect([completed, conclusions(pull), readdirSync(scratchParent)]).toEqual([true, ['success'], []]);
  });

  test("settings come from the target's tip, not from the pull request or a tag of that name", async () => {
    const pull = await proposal({ ...brokenPackage(1), [SETTINGS]: { fail_on: 'never' } });
    pull.repo.git('tag', 'main', pull.head);
    expect((await check(pull)).report.conclusion).toBe('failure');
    advanceMain(pull, { [SETTINGS]: { fail_on: 'never' } });
    expect((await check(pull)).report.conclusion).toBe('success');
  });

  test('a pull request that has been merged is still compared with where it began', async () => {
    const pull = await proposal();
    advanceMain(pull, { 'notes.txt': 'Later\n' });
    pull.repo.git('merge', '--no-edit', 'topic');
    const against = { kind: 'branch', name: 'main', tipAtEvent: pull.repo.first };
    expect((await check(pull, { against })).report).toMatchObject({ mode: 'change', base: pull.repo.first });
  });

  test('a force push does not inherit a fault from the commit that it replaced', async () => {
    const { repo, hub, head: before } = await proposal(brokenPackage(1));
    repo.git('tag', '--annotate', '--message=One', 'v1');
    repo.git('commit', '--quiet', '--amend', '--message=Again');
    for (const against of [
      { kind: 'moved-branch', id: before },
      { kind: 'moved-tag', id: before },
      { kind: 'moved-tag', id: repo.git('rev-parse', 'v1') },
    ]) {
      const { report } = await check({ hub, head: repo.head() }, { against });
      expect(report).toMatchObject({ base: repo.first, conclusion: 'failure' });
    }
  });

  test('a force push back to an ancestor is blamed only for a fault that it brings back', async () => {
    const { repo, hub, head } = await proposal(brokenPackage(1));
    const rewindFrom = async (id) => (await check({ hub, head }, { against: { kind: 'moved-branch', id } })).report;
    const later = repo.commit({ 'notes.txt': 'Later\n' });
    expect(await rewindFrom(later)).toMatchObject({ base: later, conclusion: 'success' });
    repo.git('revert', '--no-edit', head);
    expect(await rewindFrom(repo.head())).toMatchObject({ mode: 'change', conclusion: 'failure' });
  });

  test('a force push of unrelated history makes an audit', async () => {
    const { repo, hub, head: id } = await proposal();
    repo.git('switch', '--quiet', '--orphan', 'island');
    const { report } = await check({ hub, head: repo.commit() }, { against: { kind: 'moved-branch', id } });
    expect(report.mode).toBe('audit');
  });

  test('a SHA-256 repository is read with no checkout', async () => {
    vi.stubEnv('GIT_DEFAULT_HASH', 'sha256');
    const pull = await proposal().finally(vi.unstubAllEnvs);
    expect(pull.head).toHaveLength(64);
    expect((await check(pull)).report).toMatchObject({ base: pull.repo.first, counts: { changes: 1 } });
  });

  test('a base may be named as a branch, a tag or a commit', async () => {
    const pull = await proposal();
    const tip = advanceMain(pull, { 'notes.txt': 'Later\n' });
    pull.repo.git('branch', 'release/1#é');
    pull.repo.git('tag', '--annotate', '--message=One', 'v1');
    for (const name of ['release/1#é', 'origin/main', 'v1', tip.slice(0, 8)]) {
      expect((await check(pull, { against: { kind: 'ref', name } })).report?.base, name).toBe(pull.repo.first);
    }
  });

  test.each([
    ['no base', () => ({ kind: 'nothing' })],
    ['a base that is the head', ({ head }) => ({ kind: 'commit', id: head })],
    ['a target that holds the head', () => ({ kind: 'branch', name: 'topic' })],
  ])('%s makes an audit', async (_, against) => {
    const pull = await proposal();
    pull.repo.commit({ 'notes.txt': 'Later\n' });
    expect((await check(pull, { against: against(pull) })).report).toMatchObject({ mode: 'audit', base: null });
  });

  test.each([
    ['a deleted target', { kind: 'branch', name: 'gone' }, 'target branch "gone" was not found'],
    ['an unknown name', { kind: 'ref', name: 'mian' }, 'base "mian" is not a branch, tag or commit'],
    ['a commit lost to a force-push', { kind: 'commit', id: 'e'.repeat(40) }, 'force-push'],
    ['a replaced commit that is gone', { kind: 'moved-branch', id: 'e'.repeat(40) }, 'force-push'],
    ['an unrelated branch', { kind: 'branch', name: 'island' }, 'no merge base'],
  ])('%s fails the run and is never "all new"', async (_, against, reason) => {
    const pull = await proposal();
    pull.repo.git('switch', '--quiet', '--orphan', 'island');
    pull.repo.commit();
    expect((await check(pull, { against })).failure).toContain(reason);
    expect(conclusions(pull)).toEqual(['failure']);
  });

  test('GitHub completes an abbreviated id and finds a last change', async () => {
    const { repo, hub, head } = await proposal({ 'a b.txt': 'One\n' });
    const later = repo.commit({ 'other.txt': 'Two\n' });
    const { api } = connect(hub);
    const ids = await Promise.all([head.slice(0, 7), 'fedcba9'].map((id) => commitOf(api, id)));
    expect(ids).toEqual([head, null]);
    const changesOf = (path) => hostLookups(api).changes(path, later, 1);
    expect([await changesOf('a b.txt'), await changesOf('none')]).toEqual([[head], []]);
    hub.fault = () => OUTAGE;
    await expect(commitOf(api, 'fedcba9')).rejects.toThrow('503');
  });

  test('when GitHub gives up on the comparison, only a full clone can name the merge base', async () => {
    const tooLarge = [422, { message: 'Sorry, this diff is taking too long to generate.' }];
    const pull = await proposal(undefined, ({ path }) => path.includes('/compare/') && tooLarge);
    const shallow = folder();
    pull.repo.git('clone', '--depth=2', pathToFileURL(pull.repo.dir).href, shallow);
    expect((await check(pull, { workspace: shallow })).failure).toContain('fetch-depth: 0');
    expect((await check(pull, { workspace: pull.repo.dir })).report.base).toBe(pull.repo.first);
    expect(pull.hub.requests.filter(({ path }) => path.includes('/compare/'))).toHaveLength(1);
  });

  test('a shallow checkout of the test merge is neither checked nor changed', async () => {
    const pull = await proposal();
    advanceMain(pull, { 'notes.txt': 'Later\n' });
    pull.repo.git('switch', '--quiet', '--create', 'test-merge');
    pull.repo.git('merge', '--no-edit', 'topic');
    const workspace = folder();
    pull.repo.git('clone', '--depth=1', pathToFileURL(pull.repo.dir).href, workspace);
    const before = readdirSync(workspace, { recursive: true });
    expect((await check(pull, { workspace })).report).toMatchObject({ base: pull.repo.first, head: pull.head });
    expect(readdirSync(workspace, { recursive: true })).toEqual(before);
  });

  test('a lock and 100 reviews cost at most 30 requests', async () => {
    const names = Array.from({ length: 100 }, (_, index) => `part${index}`);
    const code = (limitOf) =>
      Object.fromEntries(names.map((name) => [`${name}.py`, `check(${name}, ${limitOf(name)})\n`]));
    const repo = repository(code(() => 1));
    repo.write({
      [PACKAGE_PATH]: evidencePackage(
        { evidence: names.map((name) => evidenceRow(name, `${name}.py`, 1)) },
        repo.first,
      ),
    });
    await succeeds(['refresh', PACKAGE_PATH], repo.dir);
    repo.commit();
    await succeeds(['accept', '--all'], repo.write(code(() => 2)));
    repo.commit();
    branch(repo, 'topic');
    const pull = { head: repo.commit(code((name) => (name === 'part7' ? 3 : 2))), hub: await github(repo) };
    expect(rulesOf((await check(pull)).report)).toEqual(['citation/stale']);
    expect(pull.hub.requests.length).toBeLessThanOrEqual(30);
  });

  test('300 cited files cost at most 30 requests', async () => {
    const code = Array.from({ length: 300 }, (_, index) => [`src/f${index}.py`, numberedLines(`f${index}`, 4)]);
    const rows = code.map(([path, text]) => finding([codeAnchor(path, text, 2, 3)]));
    const repo = repository({ ...Object.fromEntries(code), 'audit.findings.json': findingsDocument(rows) });
    repo.git('switch', '--quiet', '--create', 'topic');
    const pull = { head: repo.commit({ 'notes.txt': 'Later\n' }), hub: await github(repo) };
    expect((await check(pull)).report.documents).toMatchObject([{ status: 'accepted', unchecked: [] }]);
    expect(pull.hub.requests.length).toBeLessThanOrEqual(30);
  });
});

describe('a check that cannot finish', () => {
  test.each([
    ['git is refused', ({ git }) => git && [403, 'No'], /403/],
    ['the merge base is unavailable', ({ path }) => path.includes('/compare/') && OUTAGE, /merge base.*503/],
    ['the token cannot read', ({ path }) => path.includes('/git/ref/') && READ_ONLY, /contents: read/],
  ])('fails its run and its comment when %s', async (_, fault, reason) => {
    const pull = await proposal(undefined, fault);
    expect((await check(pull, { commentOn: { number: 1 } })).failure).toMatch(reason);
    expect(pull.hub.runs).toMatchObject([
      { conclusion: 'failure', output: { summary: expect.stringMatching(reason) } },
    ]);
    expect(pull.hub.comments[0].body).toMatch(reason);
  });

  test('never repeats the token', async () => {
    const pull = await proposal();
    const { failure } = await check(pull, {}, () => {
      throw new Error(`bad ${pull.hub.token}`);
    });
    expect([failure, conclusions(pull)]).toEqual(['The check stopped unexpectedly: bad [redacted]', ['failure']]);
  });
});

describe('publishing', () => {
  test('completes a run that another process started', async () => {
    const pull = await proposal();
    const run = await startCheckRun(connect(pull.hub).api, { name: 'Bot', head: pull.head, externalId: 'pull-1' });
    await check(pull, { run: JSON.parse(JSON.stringify(run)) });
    expect(pull.hub.runs).toMatchObject([{ name: 'Bot', conclusion: 'success', annotations: [{}] }]);
  });

  test('says what max-annotations left out', async () => {
    const pull = await proposal(brokenPackage(8));
    await check(pull, { maxAnnotations: 3 });
    expect(pull.hub.runs[0].annotations).toHaveLength(3);
    expect(pull.hub.runs[0].output.summary).toContain('5 of 8 annotations were left out');
  });

  test('fits wide characters into the summary and the comment, and draws the graph only in the comment', async () => {
    const pull = await proposal(packageOf(Array.from({ length: 600 }, (_, index) => `${'決済'.repeat(40)} ${index}`)));
    const { warnings } = await check(pull, { commentOn: { number: 1 }, maxAnnotations: 0 });
    const texts = [pull.hub.runs[0].output.summary, pull.hub.comments[0].body];
    expect(warnings).toEqual([]);
    expect(texts.map((text) => [text.includes('`report-file`'), text.includes('```mermaid')])).toEqual([
      [true, false],
      [true, true],
    ]);
  });

  test('keeps the verdict when annotations are rejected, and says so', async () => {
    const pull = await proposal(undefined, (request) => isBatch(request) && [422, { message: 'Invalid' }]);
    expect((await check(pull)).undelivered).toHaveLength(1);
    expect(conclusions(pull)).toEqual(['success']);
    expect(pull.hub.runs[0].output.summary).toContain('1 annotation could not be added');
  });

  test('keeps the verdict when the summary is rejected', async () => {
    const pull = await proposal(undefined, faults(isCompletion, [422, { message: 'Too long' }]));
    expect((await check(pull)).warnings).toEqual([expect.stringContaining('no summary')]);
    expect(conclusions(pull)).toEqual(['success']);
  });

  test('keeps its summary when no reply to the completion ever arrives', async () => {
    const pull = await proposal(undefined, (request) => isCompletion(request) && 'lose-reply');
    expect(await check(pull)).toMatchObject({ completed: true, warnings: [] });
    expect(pull.hub.runs[0].output.summary).toContain('Lending');
  });

  test('keeps its summary through a rate limit on the completion that is too long to wait out', async () => {
    const pull = await proposal(undefined, faults(isCompletion, [429, {}, { 'retry-after': '3600' }]));
    expect(await check(pull)).toMatchObject({ completed: true, warnings: [], waits: [] });
    expect(pull.hub.runs[0].output.summary).toContain('Lending');
  });

  test('finds a run that GitHub made in an outage, once the outage is over', async () => {
    const pull = await proposal(
      undefined,
      faults(({ path }) => path.endsWith('/check-runs'), 'lose-reply', ...Array(5).fill(OUTAGE)),
    );
    expect((await check(pull)).warnings).toEqual([]);
    expect([conclusions(pull), pull.hub.requests.filter(isCreate).length]).toEqual([['success'], 1]);
  });

  test('says so when the run cannot be completed', async () => {
    const pull = await proposal(undefined, (request) => isCompletion(request) && OUTAGE);
    const { report, completed, warnings } = await check(pull);
    expect([report.conclusion, completed]).toEqual(['success', false]);
    expect(warnings).toEqual([expect.stringMatching(/could not be completed.*503/)]);
  });

  test('with a token that GitHub does not know, advises a new token and not a new run', async () => {
    const pull = await proposal(undefined, (request) => isWrite(request) && [401, { message: 'Bad credentials' }]);
    expect((await check(pull)).warnings).toEqual([expect.stringMatching(/401.*needs a valid token/)]);
  });

  test('with a read-only token, names each missing permission and asks once', async () => {
    const pull = await proposal(brokenPackage(2), (request) => isWrite(request) && READ_ONLY);
    const { run, undelivered, warnings } = await check(pull, { commentOn: { number: 1 } });
    expect([run, undelivered.length, pull.hub.requests.filter(isWrite).length]).toEqual([null, 2, 2]);
    expect(warnings).toEqual([
      expect.stringContaining('checks: write'),
      expect.stringContaining('pull-requests: write'),
    ]);
  });
});
