import { expect, it } from 'vitest';
import { judge, replay } from '../../bench/replay/run.js';
import { folder, numberedLines, repository } from '../support/repository.js';
import { lines } from './support.js';

const options = { head: 'HEAD', commits: 2, ranges: 200, seed: 1 };

it.each([
  [{ state: 'in-place' }, [3], 'agreed'],
  [{ state: 'in-place' }, [], 'missed edit'],
  [{ state: 'ambiguous' }, [], 'missed edit'],
  [{ state: 'stale' }, [], 'agreed'],
  [{ state: 'stale' }, [5], 'false alarm'],
  [{ state: 'moved', path: 'a', span: lines(4) }, [5], 'wrong place'],
  [{ state: 'moved', path: 'b', span: lines(5) }, [5], 'wrong place'],
  [{ state: 'not-searched' }, [5], 'not checked'],
])('%j against survivors at %j: %s', (followed, starts, verdict) => {
  expect(judge({ path: 'a', start: 3 }, followed, { path: 'a', starts })).toBe(verdict);
});

it('replays a bare repository with twins, an edit and a rename', async () => {
  const code = numberedLines('pay', 20).replaceAll('\n', '\ntwin\n');
  const repo = repository({ 'a.py': code });
  const edited = `# new\n${code.replace('twin', 'edited')}`;
  repo.commit({ 'a.py': edited });
  repo.commit({ 'a.py': null, 'b.py': edited });
  const bare = folder();
  repo.git('clone', '--bare', '.', bare);
  const { from, results } = await replay(bare, options);
  const kinds = new Set(results.map(({ verdict, followed, truth }) => `${verdict} ${followed.state} ${truth.by}`));
  expect([from, results.length]).toEqual([repo.first, 200]);
  expect([...kinds]).toEqual(expect.arrayContaining(['agreed moved blame', 'agreed moved text', 'agreed stale text']));
  expect(results.filter(({ verdict }) => verdict !== 'agreed')).toEqual([]);
});

it('refuses a history that is too short', async () => {
  await expect(replay(repository({ a: 'a' }).dir, options)).rejects.toThrow('Lower --commits');
});
