import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { judge } from '../../bench/replay/lines.js';
import { judgeUnits } from '../../bench/replay/meaning.js';
import { replay } from '../../bench/replay/run.js';
import { unitsOf } from '../../bench/replay/syntax-oracle.js';
import { folder, numberedLines, repository } from '../support/repository.js';
import { lines } from './support.js';

const options = { head: 'HEAD', only: /./, commits: 2, ranges: 200, seed: 1 };
const hasPython = spawnSync('python3', ['--version']).status === 0;
const kindsOf = (results) => [...new Set(results.map(({ verdict, fate }) => `${verdict} ${fate.state}`))].sort();

it.each([
  [{ state: 'found', path: 'a', span: lines(3) }, [3], 'agreed'],
  [{ state: 'found', path: 'a', span: lines(3) }, [], 'missed edit'],
  [{ state: 'ambiguous' }, [], 'missed edit'],
  [{ state: 'lost' }, [], 'agreed'],
  [{ state: 'lost' }, [5], 'false alarm'],
  [{ state: 'found', path: 'a', span: lines(4) }, [5], 'wrong place'],
  [{ state: 'found', path: 'b', span: lines(5) }, [5], 'wrong place'],
  [{ state: 'not-searched' }, [5], 'not checked'],
])('%j against survivors at %j: %s', (followed, starts, verdict) => {
  expect(judge(followed, { path: 'a', starts })).toBe(verdict);
});

it.each([
  ['holds', {}, 'agreed'],
  ['stale', {}, 'false alarm'],
  ['stale', { code: 'other' }, 'agreed'],
  ['holds', { code: 'other' }, 'missed edit'],
  ['holds', { nesting: 'if' }, 'missed edit'],
])('a statement that is called %s, and changed by %j: %s', (state, change, verdict) => {
  const unit = { path: 'a', kind: 'statement', owner: 'f', nesting: '', code: 'same', start: 1, end: 1 };
  const fate = { state, now: { path: 'a', start_line: 1, end_line: 1 } };
  const [result] = judgeUnits([unit], [fate], new Map([['a', [unit]]]), new Map([['a', [{ ...unit, ...change }]]]));
  expect(result.verdict).toBe(verdict);
});

it('replays lines of a bare repository with twins, an edit and a rename', async () => {
  const code = numberedLines('pay', 20).replaceAll('\n', '\ntwin\n');
  const repo = repository({ 'a.py': code });
  const edited = `# new\n${code.replace('twin', 'edited')}`;
  repo.commit({ 'a.py': edited });
  repo.commit({ 'a.py': null, 'b.py': edited });
  const bare = folder();
  repo.git('clone', '--bare', '.', bare);
  expect(kindsOf(await replay(bare, { ...options, lines: true }))).toEqual(['agreed found', 'agreed lost']);
});

const PROGRAMS = {
  'a.js':
    "function pay(user) {\n  if (user.debt > 5) {\n    throw new Error('no')\n  }\n  return charge(user, (1 + 2) * 3)\n}\n",
  ...(hasPython && {
    'a.py': "def pay(user):\n    if user.debt > 5:\n        raise Error('no')\n    return charge(user, (1 + 2) * 3)\n",
  }),
};

it.each(Object.entries(PROGRAMS))('replays the history of %s, and mutants of it', async (path, code) => {
  const repo = repository({ [path]: code });
  repo.commit({ [path]: code.replaceAll("'", '"').replace('* 3', '* 4') });
  expect(kindsOf(await replay(repo.dir, { ...options, commits: 1 }))).toEqual(['agreed reformatted', 'agreed stale']);
  const mutants = await replay(repo.dir, { ...options, mutations: 60 });
  expect(mutants.filter((one) => !one.isUnchanged).length).toBeGreaterThan(10);
  expect(mutants.filter((one) => one.verdict === 'missed edit')).toEqual([]);
});

it.each([
  ['function f(a: number) { const b = g(a as 1); console.log(a); return b }', 'agreed'],
  ['function f(a) { const c = g(a); return c }', 'agreed'],
  ['function f(a) { const c = g(a); return b }', 'missed edit'],
  ['function f(a) { const b = h(a); return b }', 'missed edit'],
  ['function f(a) { const b = g(a); console.log(wipe()); return b }', 'missed edit'],
])('an edit to %s that is called minor: %s', (text, verdict) => {
  const unitsIn = (text) => new Map([['a.ts', unitsOf([{ path: 'a.ts', text }])[0]]]);
  const before = unitsIn('function f(a) { const b = g(a); return b }');
  const fate = { state: 'reformatted', minorEdits: [], now: { path: 'a.ts', start_line: 1, end_line: 1 } };
  const [result] = judgeUnits([{ ...before.get('a.ts')[0], path: 'a.ts' }], [fate], before, unitsIn(text));
  expect(result.verdict).toBe(verdict);
});

it('refuses a history that is too short', async () => {
  await expect(replay(repository({ a: 'a' }).dir, options)).rejects.toThrow('Lower --commits');
});
