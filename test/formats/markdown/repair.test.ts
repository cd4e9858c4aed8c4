// The audit of what is broken already, and `refresh`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folder, numberedLines, repository } from '../../support/repository.js';
import { cli, report } from '../../support/run.js';

const [BOOKING, RATES] = [numberedLines('booking'), numberedLines('rates')];
const CODE = { 'src/desk/booking.py': BOOKING, 'src/desk/rates.py': RATES, 'src/keep.py': numberedLines('keep') };
const MOVE = {
  'src/desk/booking.py': null,
  'src/desk/rates.py': null,
  'src/front/booking.py': BOOKING,
  'src/front/rates.py': RATES,
};

const bytesOf = (repo, path) => readFileSync(join(repo.dir, path));

test('an audit names the commit that broke each mention, and passes over what never resolved', async () => {
  const repo = repository({
    ...CODE,
    'jobs.py': 'def retry_job():\n    pass\n',
    'package.json': { scripts: { lint: 'lint' } },
    'README.md': '`src/desk/rates.py`\n`retry_job`\n`npm run lint`\n`src/keep.py`\n`never/there.py`, `never_there`\n',
  });
  const commits = [MOVE, { 'jobs.py': 'pass\n' }, { 'package.json': {} }].map((files) =>
    repo.commit(files).slice(0, 7),
  );
  repo.commit({ 'src/front/rates.py': null, 'prices.py': RATES, 'package.json': { name: 'hotel' } });
  repo.commit({ 'README.md': `${bytesOf(repo, 'README.md')}\nLater: \`src/desk/booking.py\`\n` });
  repo.write({ 'src/keep.py': null });

  const { diagnostics, documents } = await report(['validate', 'README.md'], repo.dir);
  expect(diagnostics.map(({ message }) => message.replace(/ This line.*/, ''))).toEqual([
    `The file "src/desk/rates.py" was moved to "prices.py" by commit ${commits[0]}.`,
    `The definition "retry_job" in "jobs.py" was removed by commit ${commits[1]}.`,
    `The script "lint" in "package.json" was removed by commit ${commits[2]}.`,
    'The file "src/keep.py" was removed by uncommitted changes.',
  ]);
  expect(documents[0].unchecked).toEqual([]);
});

test('in a shallow clone, an audit says that it cannot tell', async () => {
  const repo = repository({ ...CODE, 'README.md': '`src/desk/rates.py` ends in `.py`.\n' });
  repo.commit(MOVE);
  const clone = folder();
  repo.git('clone', '--quiet', '--depth=1', pathToFileURL(repo.dir).href, clone);
  const { diagnostics, documents } = await report(['check', '--base', 'HEAD'], clone);
  expect([diagnostics, documents[0].unchecked[0].reason]).toEqual([
    [],
    expect.stringContaining('too little history to tell whether "src/desk/rates.py" ever'),
  ]);
});

const REWRITES = [
  ['`src/desk/booking.py:3-4` and `desk/rates.py`', '`src/front/booking.py:5-6` and `front/rates.py`'],
  ['[`src/desk/`](../src/desk/ "Desk")', '[`src/front/`](../src/front/ "Desk")'],
  [
    '[it](/src/desk/booking.py#L3-L4), [é](file://src/desk/rates.py)',
    '[it](/src/front/booking.py#L5-L6), [é](file://src/front/rates.py)',
  ],
  ['[it](./a%20b.txt) <a href="a%20b.txt">', '[it](./c%20%28d%29.txt) <a href="c%20%28d%29.txt">'],
  ['`src/keep.py:2`, but `src/keep.py:9`', '`src/keep.py:3`, but `src/keep.py:9`'],
  [
    '```\nsrc/\n├── keep.py\n└── desk/\n    └── rates.py\n```',
    '```\nsrc/\n├── keep.py\n└── front/\n    └── rates.py\n```',
  ],
  ['It was in `src/desk/rates.py`.', 'It was in `src/desk/rates.py`.'],
];

test.each([
  ['UTF-8 with a mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['bytes that are not UTF-8', (text) => Buffer.concat([Buffer.from([0xe9, 10]), Buffer.from(text)])],
])('refresh rewrites paths and line numbers and no other byte, in %s', async (_, saved) => {
  const version = (index) => saved(REWRITES.map((pair) => pair[index]).join('\n\n'));
  const repo = repository({ ...CODE, 'docs/a b.txt': 'Some words.\n', 'docs/guide.md': version(0) });
  repo.commit({
    ...MOVE,
    'src/front/booking.py': `import a\nimport b\n${BOOKING}`,
    'src/keep.py': `import a\n${CODE['src/keep.py'].replace('"keep", 9', '"other", 0')}`,
    'docs/a b.txt': null,
    'docs/c (d).txt': 'Some words.\n',
  });
  for (const said of ['changes written', 'up to date']) {
    expect(await cli(['refresh', 'docs/guide.md'], repo.dir)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(said),
    });
    expect(bytesOf(repo, 'docs/guide.md').toString('latin1')).toBe(version(1).toString('latin1'));
  }
});

test('on a branch, refresh repairs an uncommitted move, and a path that was written ahead of its file', async () => {
  const repo = repository({ 'src/desk/rates.py': RATES, 'README.md': '`src/desk/rates.py`\n`src/desk/booking.py`\n' });
  repo.commit(CODE);
  repo.git('switch', '--quiet', '--create', 'topic');
  repo.write(MOVE);
  expect((await cli(['refresh', 'README.md'], repo.dir)).status).toBe(0);
  expect(repo.read('README.md')).toBe('`src/front/rates.py`\n`src/front/booking.py`\n');
});

test('refresh exits 1 for as long as something is gone', async () => {
  const repo = repository({ ...CODE, 'README.md': 'See `src/desk/rates.py` and `src/keep.py`.\n' });
  repo.commit({ ...MOVE, 'src/keep.py': null });
  for (const _ of ['first', 'again']) {
    const { status, stdout } = await cli(['refresh', 'README.md'], repo.dir);
    expect([status, stdout]).toEqual([1, expect.stringContaining('README.md:1: The file "src/keep.py" was removed')]);
  }
  expect(String(bytesOf(repo, 'README.md'))).toBe('See `src/front/rates.py` and `src/keep.py`.\n');
});

test('refresh repairs the links of a document that moved', async () => {
  const guide = (path) => `${numberedLines('words')}\n[Rates](${path})\n`;
  const repo = repository({ ...CODE, 'guide.md': guide('./src/desk/rates.py') });
  repo.commit({ 'guide.md': null, 'docs/guide.md': guide('./src/desk/rates.py') });
  expect((await cli(['refresh', 'docs/guide.md'], repo.dir)).status).toBe(0);
  expect(String(bytesOf(repo, 'docs/guide.md'))).toBe(guide('../src/desk/rates.py'));
});
