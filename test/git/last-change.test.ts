import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import pLimit from 'p-limit';
import { expect, test } from 'vitest';
import { lastChanges } from '../../src/git/last-change.js';
import { repository } from '../support/repository.js';
import { possiblePaths } from '../support/system.js';

const PATHS = possiblePaths([
  'a.json',
  'b.json',
  'docs/c.json',
  'docs/d e.json',
  'docs/é.json',
  '*.json',
  'g.json',
  'line\nbreak',
]);

/** Each commit has up to three earlier parents, and takes each file from one of them, rewrites it or deletes it. */
const histories = fc.array(
  fc.record({
    parents: fc.array(fc.nat(3), { minLength: 1, maxLength: 3 }),
    files: fc.array(fc.constantFrom(0, 0, 0, 1, 1, 1, 2, 'written', 'deleted'), {
      minLength: PATHS.length,
      maxLength: PATHS.length,
    }),
  }),
  { minLength: 3, maxLength: 12 },
);

function fastImport(history, branch) {
  const trees = [];
  const commits = history.map(({ parents, files }, index) => {
    const from = [...new Set(parents.map((back) => index - 1 - back))].filter((parent) => parent >= 0);
    const inherited = (choice, file) => trees[from[choice % from.length]]?.[file] ?? 'first';
    trees[index] = files.map(
      (choice, file) => ({ written: `text ${index}`, deleted: '' })[choice] ?? inherited(choice, file),
    );
    return [
      `reset refs/heads/${branch}\ncommit refs/heads/${branch}\nmark :${index + 1}`,
      `committer Tests <tests@example.invalid> ${1_700_000_000 + index} +0000\ndata 0`,
      ...from.map((parent, place) => `${place === 0 ? 'from' : 'merge'} :${parent + 1}`),
      'deleteall',
      ...trees[index].flatMap((text, file) =>
        text ? `M 644 inline ${JSON.stringify(PATHS[file])}\ndata ${text.length}\n${text}` : [],
      ),
    ].join('\n');
  });
  return `${commits.join('\n')}\n`;
}

test('many files at once get the commits that git gives for each, through merges', async () => {
  const repo = repository();
  repo.git('config', 'log.showRoot', 'false');
  repo.git('config', 'log.diffMerges', 'combined');
  let run = 0;
  const agrees = async (history) => {
    const branch = `run-${run++}`;
    execFileSync('git', ['fast-import', '--quiet'], { cwd: repo.dir, input: fastImport(history, branch) });
    const tip = repo.git('rev-parse', branch);
    const alone = PATHS.map((path) => [path, repo.git('--literal-pathspecs', 'rev-list', '-1', tip, '--', path)]);
    const together = await lastChanges({ cwd: repo.dir }, tip, PATHS, pLimit(2));
    expect(together).toEqual(new Map(alone.filter(([, id]) => id !== '')));
  };
  await fc.assert(fc.asyncProperty(histories, agrees), { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 25) });
});

test('a commit that is not there stops the run', async () => {
  const asked = lastChanges({ cwd: repository().dir }, 'f'.repeat(40), PATHS.slice(0, 6), pLimit(1));
  await expect(asked).rejects.toThrow('git log failed: bad object');
});
